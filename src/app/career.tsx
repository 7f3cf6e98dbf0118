// The way into the career: its grid, or one of its events.

import { shorten } from '../formats/schema.ts';
import { type CareerEvent, EVENTS, findEvent } from '../race/career/series.ts';
import { isOpen, nextEvent } from '../race/career/unlocks.ts';
import { PAINTS } from '../render/paints.ts';
import { awards } from '../storage/awards.ts';
import { careerCups } from '../storage/career-cups.ts';
import { drivesOf } from '../storage/career-progress.ts';
import { CareerScreen } from '../ui/career/career-screen.tsx';
import type { EventActions } from '../ui/career/event-detail.tsx';
import type { Answer } from '../ui/kit/notices.tsx';
import { verify } from '../ui/replay/verify.ts';
import type { App } from './app.ts';
import { enterEvent, racesSoFar } from './career-event.tsx';
import { drives } from './on-demand.ts';
import { held, loadProgress, paintLock } from './progress.ts';

function load(): Promise<unknown> {
  return Promise.all([loadProgress(), careerCups.load()]);
}

function homeOf(app: App): Answer {
  return { label: 'All events', act: () => showGrid(app) };
}

function showGrid(app: App, picked?: CareerEvent): void {
  const actions: EventActions = {
    racesDone: (event) => racesSoFar(event).length,
    start: (event, isAnew) => enterEvent(app, event, homeOf(app), isAnew ? [] : undefined),
    async watch(event, award, round) {
      const review = await verify(app.dialogs, drivesOf(award)[round]);
      (await drives()).watch(app, review, 0, () => showGrid(app, event));
    },
  };
  const content = (
    <CareerScreen
      {...{ held, picked, actions }}
      career={awards.career}
      paint={PAINTS[app.settings.paints[0].value]}
      hasPaint={(paint) => paintLock(app, paint) === undefined}
    />
  );
  app.dialogs.show({ title: 'Career', content, isWide: true });
}

/** The grid, or the event that the query names. A locked one is shown with what opens it. */
export async function openCareer(app: App, query?: URLSearchParams): Promise<void> {
  await load();
  const id = query?.get('event');
  const event = findEvent(id?.toLowerCase() ?? null);
  if (event && isOpen(event, held.value)) return enterEvent(app, event, homeOf(app));
  showGrid(app, event);
  if (id && !event) app.notices.warn(`The career has no event called ${shorten(id)}.`);
}

/** Straight into the open event that has the poorest medal. */
export async function startNextEvent(app: App): Promise<void> {
  await load();
  enterEvent(app, nextEvent(held.value) ?? EVENTS[0], homeOf(app));
}
