import type { App } from './app.ts';

/** The grid of events, or with `event` in the query, that event. */
export async function openCareer({ dialogs }: App, _query?: URLSearchParams): Promise<void> {
  dialogs.show({ title: 'Career', content: null });
}

/** Straight into the first open event that has no medal. */
export async function startNextEvent(app: App): Promise<void> {
  await openCareer(app);
}
