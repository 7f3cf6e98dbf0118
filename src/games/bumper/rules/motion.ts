import { ACTION, brakeOf, type Command, steerOf, throttleOf } from '../../../sim/command.ts';
import { Direction, wrapAngle } from '../../../sim/maths.ts';
import { DT, TICKS_PER_SECOND } from '../../../sim/time.ts';
import { isStunned } from './hits.ts';
import type { BumperWorld, Dodgem } from './state.ts';
import type { BumperTuning } from './tuning.ts';

/** Reverse thrust, as a share of forward. */
const REVERSE = 0.6;

const facing = new Direction();

/** Steers, thrusts along the facing and loses speed equally in all directions. */
export function driveDodgem(world: BumperWorld, index: number, command: Command): void {
  const tuning = world.tunings[index];
  const car = world.state.cars[index];
  car.heading = wrapAngle(car.heading + steerOf(command) * tuning.steerRate * DT);
  if (car.dashTicks > 0) car.dashTicks--;
  let push = 0;
  if (!isStunned(car)) {
    push = (throttleOf(command) - REVERSE * brakeOf(command)) * tuning.thrust * DT;
    if (command & ACTION && car.dashTicks === 0) {
      push += tuning.dash;
      car.dashTicks = Math.round(tuning.dashCooldown * TICKS_PER_SECOND);
      world.events.add('dash', index, car, 0);
    }
  }
  if (car.immuneTicks > 0) car.immuneTicks--;
  facing.face(car);
  // Friction is given for 1/60 s, which is two ticks.
  const kept = Math.sqrt(tuning.friction);
  car.vx = (car.vx + facing.x * push) * kept;
  car.vy = (car.vy + facing.y * push) * kept;
}

/** From 0, just after a dash, to 1 when the next is ready. */
export function dashCharge(car: Dodgem, { dashCooldown }: BumperTuning): number {
  return Math.max(0, 1 - (car.dashTicks * DT) / dashCooldown);
}
