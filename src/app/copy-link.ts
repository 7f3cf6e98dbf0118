import { withClipboard } from '../ui/kit/clipboard.ts';
import type { App } from './app.ts';
import { library } from './on-demand.ts';

/** Shares the latest drive. Call it within the click. */
export function copyLink(app: App): Promise<void> {
  return withClipboard(async (copy) => (await library()).shareLatest(app, copy));
}
