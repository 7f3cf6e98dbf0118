import { grip } from '../games/grip/rules/mode.ts';
import { type Car, speedOf } from '../sim/car.ts';
import { type Command, command } from '../sim/command.ts';
import { toDegrees, toRadians } from '../sim/maths.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Track } from '../sim/track.ts';
import { tick, type World } from '../sim/world.ts';
import { createWorld, type Scenario } from '../track/scenario.ts';

type Setup = Pick<Scenario, 'vehicle' | 'tuning'>;

/** What a setup does on open road. One that it never reaches is undefined. */
export interface Figures {
  topSpeed?: number;
  /** Seconds from rest. */
  timeTo200?: number;
  /** Units, from 200 with full brake. */
  stoppingDistance?: number;
  /** Classic's: of the circle that full throttle and full lock settle into, in units and degrees. */
  skidPadRadius?: number;
  skidPadSlip?: number;
  /** A two-axle car's: the most sideways acceleration, in u/s². Gravel is taken at the slow speed. */
  slowCornering?: number;
  fastCornering?: number;
  gravelCornering?: number;
}

/** Units a second. */
export const CORNERING_SPEEDS = { slow: 150, fast: 350 };
/** So slowly is the steering wound on that the car is always close to a steady circle. */
const WINDING_TICKS = 4 * TICKS_PER_SECOND;
/** The slip angle from which the car is spinning, and no longer cornering. */
const SPUN = toRadians(30);

const TEST_SPEED = 200;
const PATIENCE_TICKS = 180 * TICKS_PER_SECOND;
/** Units a second gained in a tick, below which the car has settled. */
const SETTLED = 1e-4;
const CENTRE = 2048;

const PAD: Track = {
  name: 'Test pad',
  setting: 'meadow',
  size: { w: 2 * CENTRE, h: 2 * CENTRE },
  laps: 1,
  start: { x: CENTRE, y: CENTRE, heading: 0 },
  checkpoints: [{ x: 0, y: 0, w: 1, h: 1 }],
  walls: [],
  surfaces: [],
};

const GRAVEL_PAD: Track = { ...PAD, surfaces: [{ x: 0, y: 0, ...PAD.size, kind: 'gravel' }] };

interface Run {
  car: Car;
  seconds: number;
  /** Units along x. */
  travelled: number;
}

function worldOn(track: Track, setup: Setup, vx: number): World {
  const starts = [{ ...track.start, vx }];
  return createWorld({ ...setup, mode: grip, track, seed: 1, laps: 0, starts });
}

/** Holds one command until `isDone`. The car is put back each tick, as on a rolling road. */
function* drive(
  setup: Setup,
  vx: number,
  held: Command,
  isDone: (car: Car, gain: number) => boolean,
): Generator<void, Run | undefined> {
  const world = worldOn(PAD, setup, vx);
  const [car] = world.state.cars;
  const commands = [held];
  let travelled = 0;
  while (world.state.tick < PATIENCE_TICKS) {
    const before = speedOf(car);
    tick(world, commands);
    travelled += car.x - CENTRE;
    car.x = car.y = CENTRE;
    if (isDone(car, speedOf(car) - before))
      return { car, seconds: world.state.tick * DT, travelled };
    yield;
  }
  return undefined;
}

/** The speed can pass through a turning point on its way, so it must stay put for a second. */
function settling(): (car: Car, gain: number) => boolean {
  let calmTicks = 0;
  return (_, gain) => {
    calmTicks = Math.abs(gain) < SETTLED ? calmTicks + 1 : 0;
    return calmTicks >= TICKS_PER_SECOND;
  };
}

/** Winds the steering on to full lock with the pedals up, while the speed is held. */
function* corner(track: Track, setup: Setup, speed: number): Generator<void, number> {
  const world = worldOn(track, setup, speed);
  const [car] = world.state.cars;
  let most = 0;
  while (world.state.tick <= WINDING_TICKS && Math.abs(car.slip) < SPUN) {
    const { vx, vy } = car;
    tick(world, [command(world.state.tick / WINDING_TICKS, 0, 0)]);
    most = Math.max(most, (vx * car.vy - vy * car.vx) / (speed * DT));
    const restored = speed / speedOf(car);
    car.vx *= restored;
    car.vy *= restored;
    car.x = car.y = CENTRE;
    yield;
  }
  return most;
}

function* cornerTwoAxle(setup: Setup): Generator<void, Figures> {
  return {
    slowCornering: yield* corner(PAD, setup, CORNERING_SPEEDS.slow),
    fastCornering: yield* corner(PAD, setup, CORNERING_SPEEDS.fast),
    gravelCornering: yield* corner(GRAVEL_PAD, setup, CORNERING_SPEEDS.slow),
  };
}

function* cornerClassic(setup: Setup): Generator<void, Figures> {
  const skidPad = yield* drive(setup, 0, command(1, 1, 0), settling());
  return {
    // In a steady circle the velocity turns as fast as the nose.
    skidPadRadius: skidPad && speedOf(skidPad.car) / setup.tuning.steerRate,
    skidPadSlip: skidPad && Math.abs(toDegrees(skidPad.car.slip)),
  };
}

/** Yields after each tick, so that a page can stay alive. */
export function* measureFigures(setup: Setup): Generator<void, Figures> {
  const flatOut = yield* drive(setup, 0, command(0, 1, 0), settling());
  const launch = yield* drive(setup, 0, command(0, 1, 0), (car) => car.vx >= TEST_SPEED);
  const stop = yield* drive(setup, TEST_SPEED, command(0, 0, 1), (car) => car.vx <= 0);
  return {
    topSpeed: flatOut && speedOf(flatOut.car),
    timeTo200: launch?.seconds,
    stoppingDistance: stop?.travelled,
    ...(yield* setup.vehicle.chassis ? cornerTwoAxle(setup) : cornerClassic(setup)),
  };
}
