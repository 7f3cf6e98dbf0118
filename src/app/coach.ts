import { effect, signal } from '@preact/signals-core';
import { LONGEST_TRACE } from '../ai/search/lap-task.ts';
import { canDrive } from '../ai/vehicles.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { type Best, boardKey } from '../race/bests.ts';
import { lapOfAnswer } from '../race/found-lap.ts';
import { traceInSteps } from '../race/lap-trace.ts';
import type { MedalTimes } from '../race/medals.ts';
import { buildRacingLine } from '../render/aids/racing-line.ts';
import { DT } from '../sim/time.ts';
import { runInSlices } from '../storage/slices.ts';
import { Searcher } from '../ui/search/searcher.ts';
import type { Parts } from './app.ts';

/** Milliseconds for which a slider must rest before medals are worked out for it. */
const REST_MS = 250;

/** Finds the medal times for a time trial, and draws the racing line for those who want it. */
export function startCoach(
  app: Parts<'race' | 'screens' | 'settings' | 'notices' | 'frameHooks' | 'benchLine'>,
): void {
  const { race, screens, notices, frameHooks, benchLine } = app;
  const { showsLine } = app.settings;
  const searcher = new Searcher((message) => notices.warn(message));
  const known = new Map<string, { lap: Best; times: MedalTimes } | undefined>();
  const ownLine = signal<Best | undefined>();

  effect(() => {
    const { vehicle, track, play } = race.selection.value;
    const tuning = race.garage.tuning.value;
    const key = boardKey({ vehicle, track, tuning });
    const show = (): void => {
      race.medals.setTimes(known.get(key)?.times);
      ownLine.value = known.get(key)?.lap;
    };
    show();
    if (!canDrive(vehicle) || known.has(key) || (!play.hasMedals && !showsLine.value)) return;
    const search = (): void =>
      searcher.run('medals', track, [vehicle, tuning], {
        done(found) {
          known.set(
            key,
            found && { lap: lapOfAnswer(found.best, track, vehicle, tuning), times: found.times },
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
    const { vehicles, course } = screens.showing.value.world;
    const isHere =
      canDrive(vehicles[0]) &&
      lap &&
      lap.value / DT <= LONGEST_TRACE &&
      trackContentHash(lap.drive.scenario.track) === trackContentHash(course.track);
    if (!isHere) return undefined;
    let erase: (() => void) | undefined;
    const cancel = runInSlices(traceInSteps(lap), (trace) => {
      erase = frameHooks.draw(buildRacingLine(trace));
    });
    return () => {
      cancel();
      erase?.();
    };
  });
}
