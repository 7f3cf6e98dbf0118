import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { guideLineOf } from '../../src/ai/guide-line.ts';
import { planDetour, racingLineOf } from '../../src/ai/racing-line.ts';
import { rivalRun } from '../../src/ai/search/drives.ts';
import { LONGEST_TRACE } from '../../src/ai/search/lap-task.ts';
import { complete, Meter } from '../../src/ai/search/rig.ts';
import { solve } from '../../src/ai/search/solve.ts';
import { SweepPlan, sweep } from '../../src/ai/search/sweep.ts';
import { checkRaceLength } from '../../src/cli/race-length.ts';
import { runRace } from '../../src/cli/run-race.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { courseOf } from '../../src/track/course.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { HEAVY_TRACKS, serpentine } from '../support/heavy-tracks.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const tuning = stockTuning(classic.parameters);
const fault = (name) => JSON.parse(readFileSync(`tests/cases/faults/${name}.track.json`, 'utf8'));
const GROUND = 1025 * 1025;

test('every built-in has one racing line for the whole lap', () => {
  for (const { track } of RECT_TRACKS) expect(racingLineOf(courseOf(track))).toBeDefined();
});

test.each([
  ['alternating gates', fault('alternating-gates')],
  ['far gates', HEAVY_TRACKS.farGates],
  ['unreachable gates', HEAVY_TRACKS.unreachableGates],
  ['a maze of gates', HEAVY_TRACKS.mazeOfGates],
])('setting up a race on %s takes a few searches of the ground', (_, file) => {
  const course = courseOf(parseTrack(file));
  expect(guideLineOf(course).legs.flat().length).toBeLessThan(50_000);
  expect(startingGrid(course)).toHaveLength(8);
  expect(racingLineOf(course, true)).toBeUndefined();
  expect(planDetour(course, course.track.start, 0).last).toBeLessThan(600);
  expect(course.route.fields.work).toBeLessThan(7 * GROUND);
});

test.each([
  ['maze', fault('maze'), 260],
  ['huge gates', fault('huge-gates'), 900],
])('eight cars finish on %s, planning a stretch at a time', (_, file, seconds) => {
  const track = parseTrack(file);
  expect(racingLineOf(courseOf(track), true)).toBeUndefined();
  const results = runRace({
    track,
    vehicle: classic,
    tuning,
    cars: 8,
    laps: 1,
    level: 'hard',
    seed: 1,
  });
  for (const { time } of results) expect(time ?? Infinity).toBeLessThan(seconds);
});

test('a lap too long to improve on is a rival’s, and no trace of it is kept', () => {
  const problem = { track: parseTrack(serpentine(4096)), vehicle: classic, tuning, laps: 1 };
  const { best, ticks } = complete(solve(problem, 'full'));
  expect(best.tape.ticks).toBeGreaterThan(LONGEST_TRACE);
  expect(ticks).toBe(best.tape.ticks);
  expect(() => sweep(problem, 'engine', [200, 240]).next()).toThrow(/a lap is over 200,000 units/);
});

test('a drive of more than two hours is refused', () => {
  const problem = { track: RECT_TRACKS[0].track, vehicle: classic, tuning, laps: 999 };
  expect(() => complete(rivalRun(problem, new Meter(), 'easy', 1))).toThrow(/more than two hours/);
});

test('a race is refused for its length only where cars must plan as they go', () => {
  const checking = (track, laps) => () => checkRaceLength(courseOf(track), 8, laps);
  const maze = parseTrack(fault('maze'));
  expect(checking(RECT_TRACKS.at(-1).track, 999)).not.toThrow();
  expect(checking(maze, 30)).not.toThrow();
  expect(checking(maze, 60)).toThrow(/a lap is at least [\d,]+ units.*fewer laps/);
  expect(checking(parseTrack(HEAVY_TRACKS.farGates), 3)).toThrow(/too long to race/);
});

test('a sweep runs fewer jobs at once where each takes more memory', () => {
  const batchesOn = (track) => {
    const plan = new SweepPlan(
      { track, vehicle: classic, tuning, laps: 1 },
      'engine',
      [200, 220, 240],
    );
    return [...plan.rounds()].slice(0, 3).map((jobs) => [...jobs.keys()].join());
  };
  expect(batchesOn(RECT_TRACKS.at(-1).track)).toEqual(['0,1,2', '0,1,2', '0,1,2']);
  expect(batchesOn(parseTrack(fault('huge-gates')))).toEqual(['0', '1', '2']);
});
