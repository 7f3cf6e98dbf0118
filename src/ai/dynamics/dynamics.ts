import type { Car } from '../../sim/car.ts';
import type { Command } from '../../sim/command.ts';
import type { Agility } from '../../sim/mode.ts';
import type { Surface } from '../../sim/track.ts';
import type { Aim, Motion } from './motion.ts';

/**
 * All that a driver knows of a vehicle with a tuning. Speeds are in units a second, accelerations in
 * u/s², and a bend is the size of a curvature, in radians a unit.
 */
export interface Dynamics extends Agility {
  /** Ticks between a driver's decisions. */
  readonly decisionTicks: number;
  /** What it reaches on an ordinary straight. */
  readonly cruisingSpeed: number;
  /** Its thrust in reverse. */
  readonly reverseThrust: number;
  /** Units: its tightest circle, or 0 if it turns on the spot. */
  readonly turningRadius: number;
  /** The multiple of its speed limits that is worth rehearsing. */
  readonly mostDaring: number;

  /** The fastest that it holds a bend. */
  cornerSpeed(bend: number, surface?: Surface): number;
  /** How hard it can slow down, and speed up, while it follows a bend. Both count drag. */
  slowing(speed: number, bend: number, surface?: Surface): number;
  gathering(speed: number, bend: number, surface?: Surface): number;
  /** Radians a second at which a car's way is bending to the right. */
  turnOf(car: Car): number;

  /** Sets `motion.steer` for an arc to the aim. Call it before the next three. */
  steer(motion: Motion, aim: Aim): void;
  /** The speed above which it would circle the aim instead of closing on it. */
  closingSpeed(motion: Motion, aim: Aim): number;
  /** Sets `motion.pedal` for the aim's speed. */
  press(motion: Motion, aim: Aim): void;
  /** Predicts the motion at the next decision. */
  advance(motion: Motion): void;
  /** What to send in this tick, for the controls that were last set. */
  command(motion: Motion, car: Car): Command;
}
