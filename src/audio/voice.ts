import type { Car } from '../sim/car.ts';
import { brakeOf, type Command, throttleOf } from '../sim/command.ts';
import type { EventKind } from '../sim/events.ts';
import type { World } from '../sim/world.ts';
import type { Cue } from './cues.ts';
import type { Patch } from './patch.ts';

/**
 * Makes a sound follow a car. `command` is undefined for a car that its mode drives. `pitch`
 * multiplies every frequency, for slow motion and for passing cars.
 */
export type Follow = (car: Car, command: Command | undefined, pitch: number) => void;

/** What a game sounds like. */
export interface Voice {
  /** Builds the steady sound of one vehicle. */
  build?(patch: Patch, output: AudioNode): Follow;
  /** It squeals in a slide and rumbles off the road. */
  hasTyres?: boolean;
  /** The sounds of its game's own events. */
  cues?: Partial<Record<EventKind, Cue>>;
  /** For a vehicle that moves in steps. `pitch` is 0 if the last tick had none. */
  step?: { cue: Cue; pitch(world: World, car: Car): number };
}

const CRUISING_LOAD = 0.6;

/** How hard a motor is working, from 0 to 1. The brake works it only in reverse. */
export function loadOf(car: Car, command: Command | undefined): number {
  if (command === undefined) return CRUISING_LOAD;
  const isReversing = car.vx * Math.cos(car.heading) + car.vy * Math.sin(car.heading) < 0;
  return isReversing ? Math.max(throttleOf(command), brakeOf(command)) : throttleOf(command);
}

/** Nearly `speed` while it is small, and never above `most`, however the car is tuned. */
export function capped(speed: number, most: number): number {
  return most * Math.tanh(speed / most);
}
