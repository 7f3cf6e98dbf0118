import type { Frame } from '../../../race/frame.ts';
import { closingShare } from '../../../render/kit/smoothing.ts';
import { DT } from '../../../sim/time.ts';
import { closingSpeed, type LanesState } from '../rules/road.ts';

/** In 1/s: how quickly everything comes to rest after a crash. */
const STOPPING = 4;

export function stateOf({ world }: Frame): LanesState {
  return world.state as LanesState;
}

/** Seconds by which the picture is behind the state. */
function lagOf(frame: Frame): number {
  const { crashed, tick } = stateOf(frame);
  return crashed || tick === 0 ? 0 : (1 - frame.blend) * DT;
}

/** How far a crash has played out, from 0 to 1. */
export function wreckOf(frame: Frame): number {
  const { crashed, crashTick, tick } = stateOf(frame);
  if (!crashed) return 0;
  return closingShare(STOPPING, Math.max(0, tick - crashTick - 2 + frame.blend) * DT);
}

/** Units of road gone by, with the slide after a crash, which earns nothing. */
export function travelledAt(frame: Frame): number {
  const { travelled, speed } = stateOf(frame);
  return travelled - speed * lagOf(frame) + (0.5 * speed * wreckOf(frame)) / STOPPING;
}

/** The player's place among the traffic. */
export function placeAt(frame: Frame): number {
  const state = stateOf(frame);
  return state.place - closingSpeed(state) * lagOf(frame);
}
