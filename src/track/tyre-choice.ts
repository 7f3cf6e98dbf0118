// Which tyres suit a track.

import { centreOf, type Point } from '../sim/geometry.ts';
import { lerp } from '../sim/maths.ts';
import type { Track } from '../sim/track.ts';
import { type Ground, TYRES } from '../sim/two-axle/chassis.ts';
import { courseOf } from './course.ts';
import { racedSections } from './roads/curve.ts';

/** Places at which the ground is looked at between two gates, on a track without a road. */
const LOOKS = 16;
/** How much slower than the best tyres others must be in the bends, to be plainly wrong. */
const BADLY_WRONG = 1.08;

/** The road's centre line, or else straight from gate to gate. */
function wayRound({ layout, start, checkpoints }: Track): Point[] {
  if (layout) return racedSections(layout.lines[0]);
  const gates = [start, ...checkpoints.map(centreOf)];
  return gates.slice(1).flatMap((to, gate) =>
    Array.from({ length: LOOKS }, (_, look) => ({
      x: lerp(gates[gate].x, to.x, look / LOOKS),
      y: lerp(gates[gate].y, to.y, look / LOOKS),
    })),
  );
}

const known = new WeakMap<Track, number[]>();

/** For each tyre, a time in no unit: a bend's speed goes with the square root of grip. */
function timesOf(track: Track): number[] {
  let times = known.get(track);
  if (times) return times;
  const { surfaces } = courseOf(track);
  const way = wayRound(track);
  times = TYRES.map(() => 0);
  for (let at = 1; at < way.length; at++) {
    const [dx, dy] = [way[at].x - way[at - 1].x, way[at].y - way[at - 1].y];
    const middle = { x: way[at].x - dx / 2, y: way[at].y - dy / 2 };
    const ground: Ground = surfaces.under(middle)?.kind ?? 'tarmac';
    for (const [tyres, { grip }] of TYRES.entries())
      times[tyres] += Math.sqrt((dx * dx + dy * dy) / grip[ground]);
  }
  known.set(track, times);
  return times;
}

/** A value of `tyres`. */
export function bestTyres(track: Track): number {
  const times = timesOf(track);
  return times.indexOf(Math.min(...times));
}

export function areTyresWrong(track: Track, tyres: number): boolean {
  const times = timesOf(track);
  return times[tyres] > BADLY_WRONG * Math.min(...times);
}
