import { clamp } from './maths.ts';

/**
 * What a person, a computer driver or a replay asks of a car for one tick, quantised to hundredths
 * and packed into one small integer: it costs no allocation, compares with `===` and has no −0.
 */
export type Command = number;

/** A command spelled out. */
export interface Controls {
  /** −1 (left) to 1 (right). */
  steer: number;
  /** 0 to 1. */
  throttle: number;
  /** 0 to 1. */
  brake: number;
  action: boolean;
  recover: boolean;
}

const STEPS = 100;

export const IDLE: Command = 0;
/** Flags, to be combined with a command by `|`. */
export const ACTION: Command = 1 << 22;
export const RECOVER: Command = 1 << 23;

export function command(steer: number, throttle: number, brake: number): Command {
  // Rounding the size keeps left and right symmetrical.
  const steerSteps = Math.sign(steer) * Math.round(Math.min(Math.abs(steer), 1) * STEPS);
  const throttleSteps = Math.round(clamp(throttle, 0, 1) * STEPS);
  const brakeSteps = Math.round(clamp(brake, 0, 1) * STEPS);
  return (steerSteps & 0xff) | (throttleSteps << 8) | (brakeSteps << 15);
}

export function steerOf(packed: Command): number {
  return ((packed << 24) >> 24) / STEPS;
}

export function throttleOf(packed: Command): number {
  return ((packed >> 8) & 0x7f) / STEPS;
}

export function brakeOf(packed: Command): number {
  return ((packed >> 15) & 0x7f) / STEPS;
}

export function packControls(controls: Partial<Controls>): Command {
  const { steer = 0, throttle = 0, brake = 0, action, recover } = controls;
  return command(steer, throttle, brake) | (action ? ACTION : 0) | (recover ? RECOVER : 0);
}

export function unpackControls(packed: Command): Controls {
  return {
    steer: steerOf(packed),
    throttle: throttleOf(packed),
    brake: brakeOf(packed),
    action: (packed & ACTION) !== 0,
    recover: (packed & RECOVER) !== 0,
  };
}
