import type { Car } from '../../../sim/car.ts';
import { DT } from '../../../sim/time.ts';
import type { State } from '../../../sim/world.ts';

/** Units. The craft is a disc, so it has no use for its heading. */
export const CRAFT_RADIUS = 8;

export interface Craft extends Car {
  /** What the thrusters did in the last tick, from −1 to 1 along each axis. */
  pushX: number;
  pushY: number;
  crashed: boolean;
  /** Seconds since tick 0, and the speed at that moment; both 0 until a crash. */
  crashTime: number;
  crashSpeed: number;
}

export interface NewtonaState extends State<Craft> {
  /** Ticks before the first push, which are part of no time. */
  waitTicks: number;
}

export function isFlying(craft: Craft): boolean {
  return !craft.crashed && craft.finishTime === 0;
}

/** Seconds since tick 0 on a craft's own clock, which stops at its finish or its crash. */
export function clockOf(state: NewtonaState, craft: Craft): number {
  return craft.crashed ? craft.crashTime : craft.finishTime || state.tick * DT;
}

export function totalTimeOf(state: NewtonaState, craft: Craft): number {
  return clockOf(state, craft) - state.waitTicks * DT;
}
