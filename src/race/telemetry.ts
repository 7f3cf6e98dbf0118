import type { Drive } from '../formats/drive.ts';
import { speedOf } from '../sim/car.ts';
import { brakeOf, steerOf, throttleOf } from '../sim/command.ts';
import { length, toDegrees } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import { SURFACES } from '../sim/track.ts';
import type { World } from '../sim/world.ts';
import { Playback } from './playback.ts';

/** Each column, with its unit. */
const UNITS = {
  tick: '',
  time: 's',
  distance: 'u',
  x: 'u',
  y: 'u',
  vx: 'u/s',
  vy: 'u/s',
  speed: 'u/s',
  heading: 'deg',
  slip: 'deg',
  grip: 'share',
  steer: '-1 to 1',
  throttle: '0 to 1',
  brake: '0 to 1',
  lap: '',
  checkpoint: '',
} as const;

/** The first car after one tick. `lap` counts from 1, and `checkpoint` is the next one's index. */
export type Sample = Record<keyof typeof UNITS, number>;

/** Of the tick that a playback has just run. */
export function sampleOf({ world, commands }: Playback, distance: number): Sample {
  const { state } = world;
  const [car] = state.cars;
  const [command] = commands;
  return {
    tick: state.tick,
    time: state.tick * DT,
    distance,
    x: car.x,
    y: car.y,
    vx: car.vx,
    vy: car.vy,
    speed: speedOf(car),
    heading: toDegrees(car.heading),
    slip: toDegrees(car.slip),
    grip: gripLeft(world, 0),
    steer: steerOf(command),
    throttle: throttleOf(command),
    brake: brakeOf(command),
    lap: car.lap + 1,
    checkpoint: car.checkpoint,
  };
}

/** Runs a playback on to its end, counting distance from where it is now. */
export function* samplesFrom(playback: Playback): Generator<Sample> {
  const { state, paths } = playback.world;
  const [car] = state.cars;
  let distance = 0;
  while (playback.step()) {
    // A path leaves out jumps, so a recovery adds no distance.
    const [from] = paths[0].points;
    distance += length(car.x - from.x, car.y - from.y);
    yield sampleOf(playback, distance);
  }
}

export function samplesOf(drive: Drive): Generator<Sample> {
  return samplesFrom(new Playback(drive));
}

/** The share of the tyres' full grip that the slip angle and the surface leave. */
export function gripLeft({ state, course, vehicles }: World, index: number): number {
  const car = state.cars[index];
  // A two-axle car's has the surface in it already.
  const surface = vehicles[index].chassis ? undefined : course.surfaces.under(car);
  return car.grip * (surface ? SURFACES[surface.kind].grip : 1);
}

/** The header, then one line for each tick, each with its line end. */
export function* csvLines(drive: Drive): Generator<string> {
  const columns = Object.entries(UNITS) as [keyof Sample, string][];
  yield `${columns.map(([name, unit]) => (unit ? `${name} (${unit})` : name)).join(',')}\n`;
  for (const sample of samplesOf(drive)) {
    yield `${columns.map(([name]) => Number(sample[name].toFixed(5))).join(',')}\n`;
  }
}
