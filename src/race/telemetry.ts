import type { Drive } from '../formats/drive.ts';
import { speedOf } from '../sim/car.ts';
import { ACTION, brakeOf, type Command, steerOf, throttleOf } from '../sim/command.ts';
import { length, toDegrees } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { balanceOf, gripUsedBy, slipAngleOf } from './balance.ts';
import { gripLeft } from './grip-left.ts';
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

/** The columns that follow for a two-axle car. */
const AXLE_UNITS = {
  handbrake: '0 or 1',
  yawRate: 'deg/s',
  wheelAngle: 'deg',
  frontLoad: 'share',
  rearLoad: 'share',
  frontSlip: 'deg',
  rearSlip: 'deg',
  frontGripUsed: 'share',
  rearGripUsed: 'share',
  balance: 'deg',
} as const;

type AxleSample = Record<keyof typeof AXLE_UNITS, number>;

/** The first car after one tick. `lap` counts from 1, and `checkpoint` is the next one's index. */
export type Sample = Record<keyof typeof UNITS, number> & { axles?: AxleSample };

function axleSampleOf({ state, axles }: World, command: Command): AxleSample {
  const { front, rear } = axles[0];
  return {
    handbrake: command & ACTION ? 1 : 0,
    yawRate: toDegrees(state.cars[0].yawRate),
    wheelAngle: toDegrees(front.angle),
    frontLoad: front.load,
    rearLoad: rear.load,
    frontSlip: slipAngleOf(front),
    rearSlip: slipAngleOf(rear),
    frontGripUsed: gripUsedBy(front),
    rearGripUsed: gripUsedBy(rear),
    balance: balanceOf(axles[0]),
  };
}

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
    axles: world.vehicles[0].chassis && axleSampleOf(world, command),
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

function cellsOf<Key extends string>(
  units: Record<Key, string>,
  row: Record<NoInfer<Key>, number>,
): string {
  return (Object.keys(units) as Key[]).map((name) => Number(row[name].toFixed(5))).join(',');
}

/** The header, then one line for each tick, each with its line end. */
export function* csvLines(drive: Drive): Generator<string> {
  const columns = Object.entries({ ...UNITS, ...(drive.scenario.vehicle.chassis && AXLE_UNITS) });
  yield `${columns.map(([name, unit]) => (unit ? `${name} (${unit})` : name)).join(',')}\n`;
  for (const sample of samplesOf(drive)) {
    const more = sample.axles ? `,${cellsOf(AXLE_UNITS, sample.axles)}` : '';
    yield `${cellsOf(UNITS, sample)}${more}\n`;
  }
}
