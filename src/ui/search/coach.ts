import { effect, signal } from '@preact/signals-core';
import { LONGEST_TRACE } from '../../ai/search/problem.ts';
import type { App } from '../../app/app.ts';
import { trackContentHash } from '../../formats/track-file.ts';
import { type Best, boardKey } from '../../race/bests.ts';
import { lapOfAnswer } from '../../race/found-lap.ts';
import { traceLap } from '../../race/lap-trace.ts';
import type { MedalTimes } from '../../race/medals.ts';
import { buildRacingLine } from '../../render/aids/racing-line.ts';
import { DT } from '../../sim/time.ts';
import { createSearcher } from './searcher.ts';

/** Milliseconds for which a slider must rest before medals are worked out for it. */
const REST_MS = 250;

/** The bench's answer, which takes the place of the coach's own line while the bench is open. */
export const benchLine = signal<Best | undefined>();

let isCoaching = false;

/** Finds the medal times for a time trial, and draws the racing line for those who want it. */
export function startCoach(app: App): void {
  if (isCoaching) return;
  isCoaching = true;
  const { game, frameHooks, showsLine } = app;
  const searcher = createSearcher(app);
  const known = new Map<string, { lap: Best; times: MedalTimes } | undefined>();
  const ownLine = signal<Best | undefined>();

  effect(() => {
    const { mode, track, play } = game.choice.value;
    const tuning = game.tuning.value;
    const key = boardKey({ mode, track, tuning });
    const show = (): void => {
      game.medalTimes.value = known.get(key)?.times;
      ownLine.value = known.get(key)?.lap;
    };
    show();
    if (!mode.hasRivals || known.has(key) || (play !== 'trial' && !showsLine.value)) return;
    const search = (): void =>
      searcher.run('medals', track, [tuning], {
        done(found) {
          known.set(
            key,
            found && { lap: lapOfAnswer(found.best, track, tuning), times: found.times },
          );
          show();
        },
      });
    const timer = setTimeout(search, REST_MS);
    return () => {
      clearTimeout(timer);
      searcher.cancel();
    };
  });

  effect(() => {
    const lap = benchLine.value ?? (showsLine.value ? ownLine.value : undefined);
    const { mode, course } = game.showing.value.world;
    const isHere =
      mode.hasRivals &&
      lap &&
      lap.value / DT <= LONGEST_TRACE &&
      trackContentHash(lap.drive.scenario.track) === trackContentHash(course.track);
    return isHere ? frameHooks.draw(buildRacingLine(traceLap(lap))) : undefined;
  });
}
