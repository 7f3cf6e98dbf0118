// Seconds that a plan is charged beyond its time, to keep it where its slopes hold.

import { STATES } from './inputs.ts';

/** Seconds for each unit with which an edge pushes back at the gap: about what a tighter line gains. */
const EDGE_PUSH = 0.003;
/** Half of this is charged for the square of a piece's turn of the wheel, which has a top speed. */
export const HASTE = 0.002;
/** Likewise for each input, at a caution of 1. */
const WARINESS = [2e-7, 4e-7, 1e-6, 0.03, 3e-4, 0, 3e-3, 0, 0.03, 0.02];
const LEAST_CONTROL_CAUTION = 0.1;

export function warinessOf(input: number, caution: number): number {
  return WARINESS[input] * (input < STATES ? caution : Math.max(caution, LEAST_CONTROL_CAUTION));
}

/** For being `room` units from an edge. Within half of the gap it is a parabola, so it may be crossed. */
export function edgeCharge(room: number, gap: number): number {
  const short = 1 - (2 * room) / gap;
  return EDGE_PUSH * gap * (short > 0 ? 2 * (1 + short + short * short) : gap / room);
}

export function edgeSlope(room: number, gap: number): number {
  const short = 1 - (2 * room) / gap;
  return -EDGE_PUSH * (short > 0 ? 4 + 8 * short : (gap / room) * (gap / room));
}

export function edgeCurve(room: number, gap: number): number {
  const near = gap / Math.max(room, gap / 2);
  return (2 * EDGE_PUSH * near * near * near) / gap;
}
