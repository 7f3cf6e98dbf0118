import fc from 'fast-check';
import { classic } from '../../src/games/grip/rules/classic.ts';

/** Spread evenly, where `fc.double` would crowd round zero. */
export function real(min, max) {
  return fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => min + ((max - min) * n) / 1e6);
}

export function rects(span, maxSide) {
  const side = fc.oneof(real(0.01, 2), real(2, maxSide));
  return fc.record({ x: real(0, span), y: real(0, span), w: side, h: side });
}

export const inputs = fc.array(
  fc.record({
    ticks: fc.integer({ min: 1, max: 60 }),
    steer: fc.oneof(fc.constantFrom(-1, 0, 1), real(-1, 1)),
    throttle: fc.constantFrom(1, 1, 0.4, 0),
    brake: fc.constantFrom(0, 0, 1),
  }),
  { minLength: 3, maxLength: 8 },
);

/** Every tuning that has each value at one end of its range. */
export const TUNING_CORNERS = Object.entries(classic.parameters).reduce(
  (corners, [key, { min, max }]) =>
    corners.flatMap((corner) => [min, max].map((value) => ({ ...corner, [key]: value }))),
  [{}],
);
