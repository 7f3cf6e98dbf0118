import { rivalRun } from '../../src/ai/search/drives.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { type Effort, solve } from '../../src/ai/search/solve.ts';
import { sweep, sweepValues } from '../../src/ai/search/sweep.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import type { Track } from '../../src/sim/track.ts';
import lapCases from '../cases/laps.json';
import { generatedTrack, harshTrack } from '../support/generated-tracks.ts';
import { STOCK } from '../support/races.ts';
import { RECT_TRACKS } from '../support/tracks.ts';
import type { Figure } from './figure.ts';
import { fullTicks } from './tick.ts';
import { timeInTurns } from './timing.ts';

const [CIRCUIT, SPRINT, RALLY] = RECT_TRACKS.map(({ track }) => track);
const problemOf = (track: Track) => ({ track, vehicle: classic, tuning: STOCK, laps: 1 });

/** The most of the best known lap, in percent, and the most ticks, in millions. */
const TARGETS = { quick: { ratio: 103, ticks: 10 }, full: { ratio: 100.5, ticks: 300 } };

/** How good the search's laps are, and what it costs. Takes about five minutes. */
export function searchSection(): Figure[] {
  return [
    ...lapFigures(CIRCUIT, 'quick', 5.749, TARGETS.quick),
    ...lapFigures(SPRINT, 'quick', 5.344, TARGETS.quick),
    ...lapFigures(RALLY, 'quick', 12.33),
    ...lapFigures(CIRCUIT, 'full', 5.749, TARGETS.full),
    ...lapFigures(SPRINT, 'full', 5.344, TARGETS.full),
    ...speedFigures(),
    ...sweepFigures('engine', sweepValues(160, 280, 7)),
    ...sweepFigures('gripRate', sweepValues(3, 7, 5)),
    ...[1, 2, 3, 4, 5].map(generatedTrack).map(rivalFigure),
    ...['traps', 'backToBack', 'pinpoints', 'rink'].map((kind) => rivalFigure(harshTrack(kind, 1))),
  ];
}

function lapFigures(
  track: Track,
  effort: Effort,
  bestKnown: number,
  target?: { ratio: number; ticks: number },
): Figure[] {
  const { best, ticks } = complete(solve(problemOf(track), effort));
  const time = best?.time ?? Infinity;
  const ratio = (100 * time) / bestKnown;
  return [
    { label: `Best found, ${effort}, ${track.name}`, value: 1000 * time, unit: 'lap ms' },
    { label: `  against ${bestKnown} s`, value: ratio, unit: '%', atMost: target?.ratio },
    { label: '  ticks', value: ticks / 1e6, unit: 'M', atMost: target?.ticks },
  ];
}

function speedFigures(): Figure[] {
  const [plainNanoseconds] = timeInTurns([fullTicks(parseDrive(lapCases[0].drive))]);
  const before = process.cpuUsage();
  const { ticks } = complete(solve(problemOf(CIRCUIT), 'quick'));
  const search = ticks / process.cpuUsage(before).user;
  const plain = 1000 / plainNanoseconds;
  return [
    { label: 'Ticks a second, plain', value: plain, unit: 'M/s' },
    { label: 'Ticks a second, searching', value: search, unit: 'M/s' },
    { label: '  against plain ticks', value: search / plain, unit: '×', higherIsBetter: true },
  ];
}

function sweepFigures(key: string, values: number[]): Figure[] {
  const times = complete(sweep(problemOf(CIRCUIT), key, values)).map(
    ({ time }) => time ?? Infinity,
  );
  const rises = times.filter((time, i) => i > 0 && time >= times[i - 1]).length;
  return [
    ...times.map((time, i) => ({
      label: `Sweep of Circuit, ${key} ${values[i]}`,
      value: 1000 * time,
      unit: 'lap ms',
    })),
    { label: '  steps that do not fall', value: rises, unit: '', atMost: 0 },
  ];
}

function rivalFigure(track: Track): Figure {
  const problem = problemOf(track);
  const found = complete(solve(problem, 'quick')).best?.time ?? Infinity;
  const rival = complete(rivalRun(problem, new Meter(), 'hard', 1))?.answer.time ?? Infinity;
  const label = `Quick against hard, ${track.name}`;
  return { label, value: (100 * found) / rival, unit: '%', atMost: 99.9 };
}
