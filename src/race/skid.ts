// What a two-axle car's tyres are doing, as the picture and the sound tell it.

import { type Car, speedOf } from '../sim/car.ts';
import { clamp } from '../sim/maths.ts';
import type { Axle } from '../sim/two-axle/axle.ts';

/** The skid at which a slide begins to show, which is more than turning in gives, and shows fully. */
const FIRST_SKID = 0.1;
const FULL_SKID = 0.45;
/** The same as sines of slip, since stiff tyres pass their peak at an angle too small to leave a mark. */
const FIRST_SLIP = 0.11;
const FULL_SLIP = 0.18;
/** Units a second below which a slide is too gentle to show fully. */
const FULL_SPEED = 110;

/** The pedals ask more than the tyres can give, and no aid holds them back. */
function isOverwhelmed({ reserve, push, limit }: Axle): boolean {
  return reserve === 0 && Math.abs(push) > limit;
}

/** Its wheels are stopped, by the handbrake or by too much brake. */
export function isStopped(axle: Axle): boolean {
  return axle.isLocked || (isOverwhelmed(axle) && axle.push < 0 && axle.rolling > 0);
}

/** From 0 to 1: how far the engine turns its wheels faster than the road, as in a power slide. */
export function wheelspinOf(axle: Axle): number {
  return axle.push > 0 && !axle.isLocked ? axle.skid : 0;
}

/** From 0 while it grips to 1 in a full slide. Wheelspin counts even at a standstill. */
export function slideOf(car: Car, axle: Axle): number {
  if (isOverwhelmed(axle) && !isStopped(axle)) return 1;
  const sideways = (Math.abs(axle.slip) - FIRST_SLIP) / (FULL_SLIP - FIRST_SLIP);
  return (
    (isStopped(axle) ? 1 : clamp(sideways, 0, 1)) *
    clamp((axle.skid - FIRST_SKID) / (FULL_SKID - FIRST_SKID), 0, 1) *
    Math.min(1, speedOf(car) / FULL_SPEED)
  );
}
