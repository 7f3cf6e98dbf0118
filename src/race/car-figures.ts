import { grip } from '../games/grip/rules/mode.ts';
import { type Car, speedOf } from '../sim/car.ts';
import { type Command, command } from '../sim/command.ts';
import { toDegrees } from '../sim/maths.ts';
import { DT, TICKS_PER_SECOND } from '../sim/time.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import { tick } from '../sim/world.ts';
import { createWorld } from '../track/scenario.ts';

/** What a setup does on open road. One that it never reaches is undefined. */
export interface Figures {
  topSpeed: number | undefined;
  /** Seconds from rest. */
  timeTo200: number | undefined;
  /** Units, from 200 with full brake. */
  stoppingDistance: number | undefined;
  /** Of the circle that full throttle and full lock settle into, in units and degrees. */
  skidPadRadius: number | undefined;
  skidPadSlip: number | undefined;
}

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

interface Run {
  car: Car;
  seconds: number;
  /** Units along x. */
  travelled: number;
}

/** Holds one command until `isDone`. The car is put back each tick, as on a rolling road. */
function drive(
  tuning: Tuning,
  vx: number,
  held: Command,
  isDone: (car: Car, gain: number) => boolean,
): Run | undefined {
  const world = createWorld({
    mode: grip,
    vehicle: grip.vehicles[0],
    track: PAD,
    tuning,
    seed: 1,
    laps: 0,
    starts: [{ ...PAD.start, vx }],
  });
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

export function measureFigures(tuning: Tuning): Figures {
  const flatOut = drive(tuning, 0, command(0, 1, 0), settling());
  const skidPad = drive(tuning, 0, command(1, 1, 0), settling());
  return {
    topSpeed: flatOut && speedOf(flatOut.car),
    timeTo200: drive(tuning, 0, command(0, 1, 0), (car) => car.vx >= TEST_SPEED)?.seconds,
    stoppingDistance: drive(tuning, TEST_SPEED, command(0, 0, 1), (car) => car.vx <= 0)?.travelled,
    // In a steady circle the velocity turns as fast as the nose.
    skidPadRadius: skidPad && speedOf(skidPad.car) / tuning.steerRate,
    skidPadSlip: skidPad && Math.abs(toDegrees(skidPad.car.slip)),
  };
}
