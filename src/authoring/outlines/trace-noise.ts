// What a GPS receiver adds to a line: jitter, a scribble at every stop, and the odd wild fix.

import { distance } from '../../sim/geometry.ts';
import { alongAt, between, median, type Place, rightOf, turnOf } from './line.ts';

const FEWEST_FIXES = 50;
/** A drawn line bends one way for a while. Noise changes sides at more than this share of its points. */
const CHANGES = 0.45;
/** Metres. Larger zigzags are the road's own. */
const MOST_NOISE = 10;
/** Radians: a turn that only a wild fix makes. */
const SPIKE = 2.4;
/** How many places back a scribble is looked for. */
const MEMORY = 4;

/** Metres by which a place typically lies off the true line; 0 for a line that was drawn. */
export function noiseOf(places: Place[]): number {
  if (places.length < FEWEST_FIXES) return 0;
  const line = { places, closed: false };
  const offsets = places.slice(1, -1).map((at, i) => rightOf(places[i], alongAt(line, i + 1), at));
  const changes = offsets.filter((offset, i) => offset * offsets[i - 1] < 0).length;
  const noise = 1.2 * median(offsets.map(Math.abs));
  return changes > CHANGES * offsets.length && noise < MOST_NOISE ? noise : 0;
}

/** Places within `radius` of each other become their mean. */
export function withoutStops(places: Place[], radius: number): Place[] {
  const kept = [places[0]];
  let [anchor, merged] = [places[0], 1];
  places.forEach((place, i) => {
    if (isWild(places[i - 1], place, places[i + 1])) return;
    if (distance(place, anchor) < radius) {
      kept[kept.length - 1] = between(kept[kept.length - 1], place, 1 / ++merged);
      return;
    }
    const back = kept.slice(-MEMORY).findIndex((old) => distance(old, place) < radius / 2);
    if (back >= 0) kept.length = Math.max(0, kept.length - MEMORY) + back;
    while (kept.length > 1 && isWild(kept[kept.length - 2], kept[kept.length - 1], place))
      kept.pop();
    kept.push(place);
    [anchor, merged] = [place, 1];
  });
  return kept.length > 1 ? kept : places;
}

function isWild(before: Place | undefined, place: Place, after: Place | undefined): boolean {
  return !!before && !!after && Math.abs(turnOf(before, place, after)) > SPIKE;
}
