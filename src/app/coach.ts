import { effect, signal } from '@preact/signals-core';
import type { Goal } from '../ai/players/attempt.ts';
import type { LapTask } from '../ai/search/lap-task.ts';
import { LONGEST_TRACE } from '../ai/search/lap-task.ts';
import { canDrive } from '../ai/vehicles.ts';
import { trackContentHash } from '../formats/track-file.ts';
import { type Best, boardKey } from '../race/bests.ts';
import { lapOfAnswer } from '../race/found-lap.ts';
import { traceInSteps } from '../race/lap-trace.ts';
import { type MedalTargets, medalTuning } from '../race/medals.ts';
import type { RaceControl } from '../race/race-control.ts';
import { buildRacingLine } from '../render/aids/racing-line.ts';
import { DT } from '../sim/time.ts';
import type { Track } from '../sim/track.ts';
import type { CarModel } from '../sim/world.ts';
import { runInSlices } from '../storage/slices.ts';
import { Searcher } from '../ui/search/searcher.ts';
import type { Parts } from './app.ts';
import { readyTargets } from './first-lap.ts';

/** Milliseconds for which a slider must rest before medals are worked out for it. */
const REST_MS = 250;

interface Lookup<Found> {
  goal(): Goal;
  isWanted(): boolean;
  /** What is known without a search. */
  ready?(track: Track, model: CarModel): Found | undefined;
  search(task: Omit<LapTask, 'laps'>, goal: Goal, done: (found: Found | undefined) => void): void;
  show(found: Found | undefined): void;
}

/** Shows what has been found for the board in play, and has it searched for once if it is wanted. */
function followBoard<Found>(race: RaceControl, searcher: Searcher, lookup: Lookup<Found>): void {
  const known = new Map<string, Found | undefined>();
  effect(() => {
    const { vehicle, track } = race.selection.value;
    const tuning = race.garage.tuning.value;
    const goal = lookup.goal();
    const key = `${boardKey({ vehicle, track, tuning })}/${goal}`;
    const ready = goal === 'time' ? lookup.ready?.(track, { vehicle, tuning }) : undefined;
    if (ready) known.set(key, ready);
    lookup.show(known.get(key));
    if (!canDrive(vehicle) || known.has(key) || !lookup.isWanted()) return undefined;
    const search = (): void =>
      lookup.search(
        { track, vehicle, tuning: medalTuning(track, { vehicle, tuning }) },
        goal,
        (found) => {
          known.set(key, found);
          lookup.show(found);
        },
      );
    const timer = setTimeout(search, REST_MS);
    return () => {
      clearTimeout(timer);
      searcher.cancel();
    };
  });
}

/** Finds the medals for a time trial or a drift run, and draws the racing line for those who want it. */
export function startCoach(
  app: Parts<'race' | 'screens' | 'settings' | 'notices' | 'frameHooks' | 'benchLine'>,
): void {
  const { race, screens, notices, frameHooks, benchLine } = app;
  const { showsLine } = app.settings;
  const warn = (message: string): void => notices.warn(message);
  const ownLine = signal<Best | undefined>();

  const medalSearcher = new Searcher(warn);
  followBoard<MedalTargets>(race, medalSearcher, {
    goal: () => (race.selection.value.play.driftCar ? 'drift' : 'time'),
    isWanted: () => race.selection.value.play.hasMedals === true && !race.fixture.value?.targets,
    ready: readyTargets,
    search: ({ track, vehicle, tuning }, goal, done) =>
      medalSearcher.run('medals', track, [vehicle, tuning, goal], { done }),
    show: (targets) => race.medals.setTargets(race.fixture.value?.targets ?? targets),
  });

  const lineSearcher = new Searcher(warn);
  followBoard<Best>(race, lineSearcher, {
    goal: () => 'time',
    isWanted: () => showsLine.value,
    search: ({ track, vehicle, tuning }, _, done) =>
      lineSearcher.run('line', track, [vehicle, tuning], {
        done: (found) => done(found && lapOfAnswer(found, track, vehicle, tuning)),
      }),
    show(lap) {
      ownLine.value = lap;
    },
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
