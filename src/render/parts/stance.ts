import type { Frame } from '../../race/frame.ts';
import { isStopped, wheelspinOf } from '../../race/skid.ts';
import { brakeOf, steerOf, throttleOf } from '../../sim/command.ts';
import { clamp, TAU } from '../../sim/maths.ts';
import type { Axle } from '../../sim/two-axle/axle.ts';
import { closingShare } from '../kit/smoothing.ts';
import { WHEEL_RADIUS } from './car-body.ts';

/** Radians. */
const MAX_STEER = 0.5;
const MAX_ROLL = 0.085;
const MAX_PITCH = 0.035;
/** Radians for the whole of a car's weight moved to one axle. */
const PITCH_PER_LOAD = 0.32;
/** In rad/s: any faster and the spokes would strobe at 60 frames a second. */
const MAX_SPIN_RATE = 32;
/** Units a second sideways at which the body leans fully. */
const FULL_ROLL_SLIDE = 90;

/** How a car's wheels are turned and how its body leans, in radians. */
export class Stance {
  /** To the right. */
  steer = 0;
  roll = 0;
  /** Nose up. */
  pitch = 0;
  frontSpin = 0;
  rearSpin = 0;

  follow({ world, poses, commands }: Frame, index: number, seconds: number): void {
    const { vx, vy, loadShift } = world.state.cars[index];
    const { chassis } = world.vehicles[index];
    const { front, rear } = world.axles[index];
    const { heading } = poses[index];
    const command = commands[index];
    const soft = closingShare(8, seconds);
    const rolling = (vx * Math.cos(heading) + vy * Math.sin(heading)) / WHEEL_RADIUS;
    let lean: number;
    if (chassis) {
      this.steer = front.angle;
      this.pitch = -PITCH_PER_LOAD * loadShift;
      lean = -(front.across + rear.across) / chassis.grip;
    } else {
      this.steer += (MAX_STEER * steerOf(command) - this.steer) * closingShare(18, seconds);
      this.pitch += (MAX_PITCH * (throttleOf(command) - brakeOf(command)) - this.pitch) * soft;
      lean = (vy * Math.cos(heading) - vx * Math.sin(heading)) / FULL_ROLL_SLIDE;
    }
    this.roll += (MAX_ROLL * clamp(lean, -1, 1) - this.roll) * soft;
    this.frontSpin = (this.frontSpin + spinRateOf(front, rolling) * seconds) % TAU;
    this.rearSpin = (this.rearSpin + spinRateOf(rear, rolling) * seconds) % TAU;
  }
}

/** The axles of a car without a chassis are always at rest, so its wheels simply roll. */
function spinRateOf(axle: Axle, rolling: number): number {
  if (isStopped(axle)) return 0;
  return clamp(rolling + MAX_SPIN_RATE * wheelspinOf(axle), -MAX_SPIN_RATE, MAX_SPIN_RATE);
}
