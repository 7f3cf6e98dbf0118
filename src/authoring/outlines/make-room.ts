// Reshapes a centre line as little as it takes to carry a road much wider than the real one.

import { distance } from '../../sim/geometry.ts';
import { sin } from '../../sim/maths.ts';
import { BARRIER } from '../../sim/road.ts';
import {
  alongAt,
  between,
  blurred,
  type Line,
  type Place,
  placeAt,
  resampled,
  rightOf,
  roundedCorner,
  startingAt,
  turnAt,
} from './line.ts';
import { PlaceGrid } from './place-grid.ts';

/** Units between places. */
export const STEP = 10;
/** Units: the least radius of a corner's inner edge, and the least gap between two stretches' edges. */
const INNER_RADIUS = 14;
const GAP = 2 * BARRIER + 8;
/** Units by which rounding may cut a corner between two straight pieces, and reach along them. */
const ROUNDING = { cut: 20, reach: 200 };
/** Units of overlap that are left to the barriers. */
const SLACK = 3;
const ROUNDS = 40;
const EASINGS = 25;
/** Places over which a push fades out. */
const FADE = 12;
/** The cosine of the least angle at which any two lines that meet are taken to cross. */
const STEEP = 0.85;
/** Road widths, on either side of a crossing, within which the two stretches may overlap. */
const CROSSING = 2;

export interface Roomy {
  line: Line;
  wasEased: boolean;
  wasParted: boolean;
  /** The share of the line that still lies on another stretch, without crossing it. */
  overlap: number;
  /** The indices of the places that are on a crossing. */
  crossings: Set<number>;
}

/** The nearest place of another stretch that is too close to the one at `index`. */
interface Contact {
  index: number;
  other: number;
  /** Units to the right of the other stretch, and from it. */
  offset: number;
  gap: number;
  wanted: number;
}

/** The share of a line that would lie on another stretch of it. Widths are in units here. */
export function crowdingOf(given: Line): number {
  const line = resampled(given, STEP);
  return runsOf(line).flat().length / line.places.length;
}

export function makeRoom(given: Line): Roomy {
  let line = resampled(rounded(given), STEP);
  const result = { wasEased: false, wasParted: false };
  for (let round = 0; ; round++) {
    const splits = runsOf(line).map((run) => splitAtCrossing(line, run));
    const overlaps = splits.flatMap(({ touching }) => touching).filter((run) => run.length > 0);
    const wasParted = round < ROUNDS && part(line, overlaps);
    const wasEased = round < ROUNDS && ease(line);
    if (!wasParted && !wasEased) {
      const crossings = new Set(
        splits.flatMap(({ crossing }) => crossing.map(({ index }) => index)),
      );
      const stuck = overlaps.flat().filter(({ gap, wanted }) => gap < wanted / 2);
      return { ...result, line, crossings, overlap: stuck.length / line.places.length };
    }
    result.wasParted ||= wasParted;
    result.wasEased ||= wasEased;
    line = resampled(line, STEP);
  }
}

/** Each corner becomes a curve within its two sides, where a spline would bow a long straight. */
function rounded(line: Line): Line {
  const curves = line.places.map((corner, i): Place[] => {
    const ends = [placeAt(line, i - 1), placeAt(line, i + 1)];
    const sides = ends.map((end) => distance(corner, end));
    const cut = (2 * ROUNDING.cut) / sin(Math.abs(turnAt(line, i)) / 2);
    const reach = Math.min(sides[0] / 2, sides[1] / 2, Math.abs(cut), ROUNDING.reach);
    if (reach < STEP / 2) return [corner];
    const [from, to] = ends.map((end, side) => between(corner, end, reach / sides[side]));
    return roundedCorner(from, corner, to, 2 * Math.ceil(reach / STEP));
  });
  return startingAt({ places: curves.flat(), closed: line.closed }, curves[0].length >> 1);
}

/** Draws in the places at which it turns too sharply. Says whether there were any. */
function ease(line: Line): boolean {
  const { places, closed } = line;
  const excessAt = (i: number): number => {
    const [before, place, after] = [placeAt(line, i - 1), places[i], placeAt(line, i + 1)];
    const bulge = distance(place, between(before, after, 0.5));
    const half = Math.max(STEP / 2, distance(before, after) / 2);
    return 1 - (half * half) / (2 * (place.width / 2 + INNER_RADIUS)) / bulge;
  };
  const tight = places.flatMap((_, i) => (excessAt(i) > 0.1 ? i : [])).filter(isInner);
  function isInner(i: number): boolean {
    return closed || (i > 0 && i < places.length - 1);
  }
  const around = new Set(
    tight
      .flatMap((i) => [-3, -2, -1, 0, 1, 2, 3].map((by) => i + by).filter(isInner))
      .map((i) => (i + places.length) % places.length),
  );
  for (let pass = 0; pass < EASINGS; pass++) {
    for (const i of around) {
      const middle = between(placeAt(line, i - 1), placeAt(line, i + 1), 0.5);
      places[i] = between(places[i], middle, Math.max(0, excessAt(i)));
    }
  }
  return tight.length > 0;
}

/** The stretches of the line that lie too close to one other stretch. */
function runsOf(line: Line): Contact[][] {
  const { places, closed } = line;
  const range = GAP + places.reduce((most, { width }) => Math.max(most, width), 0);
  const grid = new PlaceGrid(range, (8 * range) / STEP);
  for (const [i, place] of places.entries()) grid.add(place, i);
  const stepsBetween = (a: number, b: number): number =>
    Math.min(Math.abs(a - b), closed ? places.length - Math.abs(a - b) : Infinity);
  const runs: Contact[][] = [];
  const follows = (a: Contact, b: Contact): boolean =>
    stepsBetween(a.index, b.index) === 1 && stepsBetween(a.other, b.other) * STEP < 2 * range;
  places.forEach((place, index) => {
    let [other, gap] = [-1, range];
    // Half-way round the tightest bend, a line is still its own neighbour.
    const own = (1.5 * (place.width + GAP)) / STEP;
    grid.near(place, (i) => {
      if (stepsBetween(i, index) > own && distance(place, places[i]) < gap)
        [other, gap] = [i, distance(place, places[i])];
    });
    const wanted = other < 0 ? 0 : GAP + (place.width + places[other].width) / 2;
    if (gap >= wanted) return;
    const offset = rightOf(places[other], alongAt(line, other), place);
    const contact = { index, other, offset, gap, wanted };
    const run = runs.at(-1);
    if (run && follows(run[run.length - 1], contact)) run.push(contact);
    else runs.push([contact]);
  });
  const last = runs[runs.length - 1];
  if (runs.length > 1 && follows(last[last.length - 1], runs[0][0]))
    last.push(...(runs.shift() as Contact[]));
  return runs;
}

/**
 * A stretch that leaves another on the side from which it came only touches it, however they weave.
 * One that crosses may still run beside it before and after, where it needs a wall.
 */
function splitAtCrossing(
  line: Line,
  run: Contact[],
): { crossing: Contact[]; touching: Contact[][] } {
  const [first, last] = [run[0], run[run.length - 1]];
  const slantOf = ({ index, other, gap }: Contact): number => {
    const [a, b] = [alongAt(line, index), alongAt(line, other)];
    return gap > STEP ? Infinity : Math.abs(a.x * b.x + a.y * b.y);
  };
  const slants = run.map(slantOf);
  const slant = slants.reduce((a, b) => Math.min(a, b));
  const isClear = Math.min(Math.abs(first.offset), Math.abs(last.offset)) > first.wanted / 3;
  if (first.offset * last.offset >= 0 || slant > (isClear ? 1 : STEEP))
    return { crossing: [], touching: [run] };
  const [at, reach] = [slants.indexOf(slant), Math.round((CROSSING * first.wanted) / STEP)];
  const [from, to] = [Math.max(0, at - reach), at + reach + 1];
  return { crossing: run.slice(from, to), touching: [run.slice(0, from), run.slice(to)] };
}

/** Pushes each run away from the stretch that it touches. Says whether any needed it. */
function part(line: Line, runs: Contact[][]): boolean {
  const { places, closed } = line;
  const pushes = [places.map(() => 0), places.map(() => 0)];
  let deepest = 0;
  for (const run of runs) {
    const lean = run[0].offset + run[run.length - 1].offset;
    const side = lean < -1 ? -1 : 1;
    for (const { index, other, offset, gap, wanted } of run) {
      const depth = wanted - (side * offset > 0 ? gap : -Math.abs(offset));
      const along = alongAt(line, other);
      pushes[0][index] = -along.y * side * depth * 0.6;
      pushes[1][index] = along.x * side * depth * 0.6;
      deepest = Math.max(deepest, depth);
    }
  }
  if (deepest <= SLACK) return false;
  const [xs, ys] = pushes.map((push) => blurred(push, FADE, closed));
  for (const [i, { x, y, width }] of places.entries())
    places[i] = { x: x + xs[i], y: y + ys[i], width };
  return true;
}
