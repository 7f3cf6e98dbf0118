import type { Car } from './car.ts';
import { brakeOf, type Command, steerOf, throttleOf } from './command.ts';
import { Direction, wrapAngle } from './maths.ts';
import { DT } from './time.ts';
import { SURFACES, type Surface } from './track.ts';
import type { Tuning } from './tuning.ts';

export type Handling = Tuning<
  'engine' | 'brakeRatio' | 'steerRate' | 'gripRate' | 'gripFloor' | 'slipFalloff' | 'drag'
>;

const facing = new Direction();
/** The velocity as the driver sees it. */
const travel = new Direction();

/** The slip-angle model: one tick's change of heading and velocity. */
export function handle(car: Car, command: Command, tuning: Handling, surface?: Surface): void {
  const gripRate = surface ? tuning.gripRate * SURFACES[surface.kind].grip : tuning.gripRate;
  const drag = surface ? tuning.drag * SURFACES[surface.kind].drag : tuning.drag;

  car.heading += steerOf(command) * tuning.steerRate * DT;
  if (Math.abs(car.heading) > Math.PI) car.heading = wrapAngle(car.heading);
  const { x: fx, y: fy } = facing.face(car);

  const push = (throttleOf(command) - tuning.brakeRatio * brakeOf(command)) * tuning.engine * DT;
  const vx = car.vx + fx * push;
  const vy = car.vy + fy * push;

  const forward = vx * fx + vy * fy;
  travel.y = vy * fx - vx * fy;
  // The extra unit of speed keeps the angle calm near a standstill.
  travel.x = Math.abs(forward) + 1;
  const slip = travel.measure().heading;
  const grip = gripAtSlip(slip, tuning);

  const pull = grip * gripRate * DT;
  const kept = 1 - drag * DT;
  car.vx = (vx + (fx * forward - vx) * pull) * kept;
  car.vy = (vy + (fy * forward - vy) * pull) * kept;
  car.slip = slip;
  car.grip = grip;
}

/** The share of full grip that is left at a slip angle in radians. */
export function gripAtSlip(slip: number, tuning: Tuning): number {
  return Math.max(tuning.gripFloor, 1 - Math.abs(slip) * tuning.slipFalloff);
}
