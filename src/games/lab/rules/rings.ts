import bench from '../../../../assets/grounds/bench.json';
import type { Point, Size } from '../../../sim/geometry.ts';
import { DT } from '../../../sim/time.ts';
import { isAutopilot } from './parameters.ts';
import type { LabState, LabWorld, Ring } from './state.ts';

export const RING_RADIUS = 24;
export const MAX_RINGS = 5;
/** Steps for which the autopilot can take rings. Left to run, it would hit them all by chance. */
export const AIM_STEPS = 120;

/** For each value of `rings`, pairs of x and y on the bench. One autopilot run can take each set. */
const LAYOUTS: readonly (readonly number[])[] = [
  [],
  [175, 305, 260, 170, 350, 120, 440, 155, 525, 280],
  [330, 455, 520, 395, 610, 305, 530, 215, 355, 155],
  [330, 400, 600, 285, 135, 185, 390, 75, 640, 565],
];

export function layRings(layout: number, size: Size): Ring[] {
  const places = LAYOUTS[layout];
  return Array.from({ length: places.length / 2 }, (_, ring) => ({
    x: (places[2 * ring] * size.w) / bench.size.w,
    y: (places[2 * ring + 1] * size.h) / bench.size.h,
    step: 0,
  }));
}

function isInRing(ring: Point, { x, y }: Point): boolean {
  return (x - ring.x) * (x - ring.x) + (y - ring.y) * (y - ring.y) <= RING_RADIUS * RING_RADIUS;
}

export function ringsTaken({ rings }: LabState): number {
  let taken = 0;
  for (let i = 0; i < rings.length; i++) if (rings[i].step > 0) taken++;
  return taken;
}

export function hasAllRings(state: LabState): boolean {
  return state.rings.length > 0 && ringsTaken(state) === state.rings.length;
}

/** Only where a step lands counts, so a long stride can clear a ring without taking it. */
export function takeRings({ state, tuning, events }: LabWorld): void {
  if (isAutopilot(tuning) && state.step > AIM_STEPS) return;
  for (let i = 0; i < state.rings.length; i++) {
    const ring = state.rings[i];
    if (ring.step > 0 || !isInRing(ring, state.cars[0].at)) continue;
    ring.step = state.step;
    events.add('coin', 0, ring, 0);
    if (hasAllRings(state)) events.add('finish', 0, ring, (state.tick + 1) * DT);
  }
}

declare module '../../../sim/events.ts' {
  interface EventValues {
    coin: 'nothing';
  }
}
