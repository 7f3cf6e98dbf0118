import type { Frame } from '../race/frame.ts';
import type { Vehicle } from '../sim/mode.ts';
import { riggingOf } from '../sim/two-axle/rigging.ts';
import type { Patch } from './patch.ts';
import { buildRaceEngine, RACE_ENGINES } from './race-engines.ts';
import { buildTyres } from './tyres.ts';
import type { Voice } from './voice.ts';

export type FollowCar = (frame: Frame, index: number, pitch: number) => void;

/** A kind of car's engine and tyres. A two-axle car has its own engine; the rest have their game's. */
export function buildCarSound(
  patch: Patch,
  output: AudioNode,
  voice: Voice,
  { id, chassis }: Vehicle,
  isRival: boolean,
): FollowCar {
  const motor = chassis ? undefined : voice.build?.(patch, output);
  const engine = chassis && buildRaceEngine(patch, output, RACE_ENGINES[id]);
  const tyres = voice.hasTyres && !isRival ? buildTyres(patch, output) : undefined;
  return ({ world, commands }, index, pitch) => {
    const car = world.state.cars[index];
    const axles = world.axles[index];
    const command = index < commands.length ? commands[index] : undefined;
    motor?.(car, command, pitch);
    if (chassis)
      engine?.(car, command, pitch, axles, riggingOf(chassis, world.tunings[index]).topSpeed);
    tyres?.(car, chassis && axles, world.course.surfaces.under(car)?.kind, pitch);
  };
}
