import { effect } from '@preact/signals-core';
import { carsWanted } from '../race/selection.ts';
import type { App } from './app.ts';
import { describeLoadFailure } from './load-failure.ts';

/** Tells the player of limits that a drive has met, and of code that could not be loaded. */
export function reportLimits({ game, notices }: App): void {
  effect(() => {
    const session = game.session.value;
    const cars = session.names.length;
    if (session.isRecordingFull.value) {
      notices.warn('The recording is full. You can drive on, unranked; restart to record again.');
    } else if (cars < carsWanted(game.choice.peek())) {
      notices.tell(`This track has room for only ${cars} on the grid.`);
    }
  });
  addEventListener('vite:preloadError', ({ payload }) =>
    notices.warn(describeLoadFailure(payload)),
  );
}
