// Makes one clean line of what may be a noisy recording of several laps, and tells a circuit from a stage.

import { distance, type Point } from '../../sim/geometry.ts';
import { toRadians } from '../../sim/maths.ts';
import {
  alongAt,
  blurred,
  extentOf,
  type Line,
  lengthOf,
  median,
  type Place,
  placeAt,
  resampled,
  rightOf,
  smoothed,
  startingAt,
  turnAt,
} from './line.ts';
import { PlaceGrid } from './place-grid.ts';
import { noiseOf, withoutStops } from './trace-noise.ts';

/** Two passes are on the same road within so many metres, or this share of a small outline. */
const SAME_ROAD = { metres: 20, share: 0.03 };
/** The cosine of the widest angle between two passes that go the same way. */
const SAME_WAY = 0.8;
/** Places are a quarter of that distance apart. */
const STEPS = 4;
const SHORTEST_LAP = 10 * STEPS;
/** A longer recording is cut off here, after some 500 km. */
const MOST_PLACES = 100_000;

export interface Lap extends Line {
  /** How far it may still lie from the real road, in its own units. */
  doubt: number;
}

export function oneLap(given: Line, isInMetres: boolean, notes: string[]): Lap {
  const noise = isInMetres ? noiseOf(given.places) : 0;
  const extent = extentOf(given.places);
  const usual = isInMetres ? Math.min(SAME_ROAD.metres, SAME_ROAD.share * extent) : extent / 100;
  const near = Math.max(usual, 4 * noise, extent / 5000);
  const trace = evenTrace(withoutStops(given.places, near / 2), near / STEPS);
  const lap = lapIn(trace, near, given.closed);
  if (lap) {
    const laps = Math.round(lap.passes);
    notes.push(
      laps > 1
        ? `the line goes round about ${laps} times; its laps were averaged into one`
        : 'took one lap, and left out the line before and after it',
    );
    return { ...lap.line, doubt: noise / Math.sqrt(lap.passes || 1) };
  }
  const places = noise > 0 ? withoutStops(given.places, 4 * noise) : given.places;
  const closed = given.closed || isLoop(places);
  const repeatsFirst = distance(places[0], places[places.length - 1]) < extent / 10_000;
  const line = { places: repeatsFirst && places.length > 2 ? places.slice(0, -1) : places, closed };
  if (noise < near / 100 || places.length < 3) return { ...line, doubt: 0 };
  notes.push('smoothed out the noise of the recording');
  const even = resampled(line, Math.max(noise, lengthOf(line) / MOST_PLACES));
  return { ...smoothed(even, 8), doubt: noise };
}

function evenTrace(places: Place[], step: number): Line {
  let [count, length] = [1, 0];
  for (; count < places.length && length < step * MOST_PLACES; count++)
    length += distance(places[count - 1], places[count]);
  return smoothed(resampled({ places: places.slice(0, count), closed: false }, step), 2);
}

/** A circuit's last point need not repeat its first, and a whole straight may lie between them. */
function isLoop(places: Place[]): boolean {
  const [open, ring] = [false, true].map((closed) => ({ places, closed }));
  const gap = distance(places[0], places[places.length - 1]);
  const length = lengthOf(open);
  if (gap <= Math.min(0.03 * length, 0.15 * extentOf(places))) return true;
  let [longest, sharpest] = [0, 0];
  for (let i = 1; i < places.length; i++) {
    longest = Math.max(longest, distance(places[i - 1], places[i]));
    sharpest = Math.max(sharpest, Math.abs(turnAt(open, i)));
  }
  const turn = Math.max(Math.abs(turnAt(ring, 0)), Math.abs(turnAt(ring, -1)));
  const isLikeTheRest = gap <= 1.5 * longest && turn <= sharpest + toRadians(20);
  return gap <= 0.5 * length && (isLikeTheRest || turn <= toRadians(25));
}

function lapIn(
  trace: Line,
  near: number,
  closed: boolean,
): { line: Line; passes: number } | undefined {
  const { places } = trace;
  const returns = returnsOf(trace, near);
  const found = returns.filter((steps) => steps > 0);
  if (found.length === 0) return undefined;
  const usual = median(found);
  const isLap = returns.map((steps) => Math.abs(steps - usual) <= 0.03 * usual + STEPS);
  const repeated = isLap.filter(Boolean).length;
  const isMostOfIt = usual >= 0.5 * places.length && repeated >= 3 * STEPS;
  const hasTails = !closed && places.length - usual > 2 * STEPS;
  if (repeated < 0.3 * usual && !(isMostOfIt && hasTails)) return undefined;
  // The lap that the next one follows most closely has no pit stop or spin in it.
  const sums = [0];
  for (const [i, is] of isLap.entries()) sums.push(sums[i] + Number(is));
  const scoreOf = (i: number): number =>
    isLap[i]
      ? sums[i + returns[i]] - sums[i] - distance(places[i], places[i + returns[i]]) * (10 / near)
      : -Infinity;
  const from = places.reduce((best, _, i) => (scoreOf(i) > scoreOf(best) ? i : best), 0);
  const ring = { places: places.slice(from, from + returns[from]), closed: true };
  const once = averaged(smoothed(ring, 4), trace, near);
  const { line, joinsAt, passes } = averaged(smoothed(once.line, 2), trace, near);
  return { line: startingAt(smoothed(line, 2), joinsAt), passes };
}

/** For each place, the steps until the trace next passes it the same way; 0 if it never does. */
function returnsOf(trace: Line, near: number): number[] {
  const { places } = trace;
  const alongs = places.map((_, i) => alongAt(trace, i));
  const later = new PlaceGrid(near, 4 * STEPS);
  const returns = places.map(() => 0);
  for (let i = places.length - SHORTEST_LAP - 1; i >= 0; i--) {
    later.add(places[i + SHORTEST_LAP], i + SHORTEST_LAP);
    const gapTo = (j: number): number => distance(places[i], placeAt(trace, j));
    let next = Infinity;
    later.near(places[i], (j) => {
      if (j < next && isSameWay(alongs[i], alongs[j]) && gapTo(j) < near) next = j;
    });
    if (next === Infinity) continue;
    while (gapTo(next + 1) < gapTo(next)) next++;
    returns[i] = next - i;
  }
  return returns;
}

/** Moves a lap sideways, to the middle of all the passes. `joinsAt` is where the trace first meets it. */
function averaged(
  lap: Line,
  trace: Line,
  near: number,
): { line: Line; joinsAt: number; passes: number } {
  const grid = new PlaceGrid(near, 4 * STEPS);
  const alongs = lap.places.map((_, i) => alongAt(lap, i));
  for (const [i, place] of lap.places.entries()) grid.add(place, i);
  const offsets = lap.places.map((): number[] => []);
  let joinsAt: number | undefined;
  trace.places.forEach((place, at) => {
    const along = alongAt(trace, at);
    let [nearest, least] = [-1, near];
    grid.near(place, (i) => {
      const gap = distance(place, lap.places[i]);
      if (gap < least && isSameWay(along, alongs[i])) [nearest, least] = [i, gap];
    });
    if (nearest < 0) return;
    joinsAt ??= nearest;
    offsets[nearest].push(rightOf(lap.places[nearest], alongs[nearest], place));
  });
  const middleOf = (all: number[]): number => (median(all) - median(all.map((one) => -one))) / 2;
  const shifts = blurred(
    offsets.map((all) => middleOf(all) || 0),
    2,
    true,
  );
  const places = lap.places.map(({ x, y, width }, i) => ({
    x: x - alongs[i].y * shifts[i],
    y: y + alongs[i].x * shifts[i],
    width,
  }));
  const passes = offsets.flat().length / places.length;
  return { line: { places, closed: true }, joinsAt: joinsAt ?? 0, passes };
}

function isSameWay(a: Point, b: Point): boolean {
  return a.x * b.x + a.y * b.y > SAME_WAY;
}
