import { createFrame, type Frame } from '../../../race/frame.ts';
import { buildCarBody } from '../../../render/parts/car-body.ts';
import { Cars } from '../../../render/parts/cars.ts';
import { Particles, SMOKE, SPARK } from '../../../render/parts/particles.ts';
import { placeTyre } from '../../../render/parts/tyres.ts';
import { HALF_LENGTH } from '../../../sim/car.ts';
import type { Point } from '../../../sim/geometry.ts';
import { clamp } from '../../../sim/maths.ts';
import type { World } from '../../../sim/world.ts';
import type { LanesState } from '../rules/road.ts';
import { stateOf, wreckOf } from './moment.ts';

/** Radians that the nose turns for each unit a second sideways, and at most. */
const YAW_RATE = 0.0009;
const MAX_YAW = 0.28;
/** Radians that a crash spins the car. */
const SPIN = 0.9;

/** The car, turned into its lane changes and spun by a crash, which the camera must not follow. */
export class PlayerCar extends Cars {
  private turned: Frame | undefined;

  constructor() {
    super(buildCarBody);
  }

  override update(frame: Frame, seconds: number): void {
    if (this.turned?.world !== frame.world) this.turned = createFrame(frame.world, frame.commands);
    const { cars } = stateOf(frame);
    for (let index = 0; index < cars.length; index++) {
      const { x, y, heading } = frame.poses[index];
      const { vx, lane } = cars[index];
      const pose = this.turned.poses[index];
      const spin = (lane === 0 ? 1 : -1) * SPIN * wreckOf(frame);
      pose.x = x;
      pose.y = y;
      pose.heading = heading + clamp(vx * YAW_RATE, -MAX_YAW, MAX_YAW) + spin;
    }
    this.turned.paints = frame.paints;
    super.update(this.turned, seconds);
  }
}

const TYRE_SMOKE = { ...SMOKE, opacity: 0.7, life: 0.4 };
const SOOT = { ...TYRE_SMOKE, colour: 0x45424d, life: 1.3, size: 3, endSize: 9, rise: 85 };
const FLAME = { ...SOOT, colour: 0xff9324, opacity: 1.6, life: 0.5, rise: 40, scatter: 60 };
const DEBRIS = { ...SPARK, life: 0.8, size: 0.7, endSize: 0.4, rise: 110, scatter: 150 };
const SHARD = { ...DEBRIS, colour: 0xe8262b, life: 1.2, endSize: 0.9, scatter: 100, streak: 0 };
const GLINT = { ...DEBRIS, colour: 0x8ff0ff, life: 0.45, rise: 50, scatter: 90 };

/** Units a second sideways above which the tyres smoke. */
const SQUEAL = 60;

const spot: Point = { x: 0, y: 0 };

/** Smoke from a swerve, glints for a close call, and the crash. */
export class RoadEffects extends Particles {
  afterTick(world: World): void {
    const { cars, crashed, speed, tick } = world.state as LanesState;
    const [car] = cars;
    if (Math.abs(car.vx) > SQUEAL) {
      this.emit(TYRE_SMOKE, placeTyre(car, tick % 2, spot), 0, 0.4 * speed);
    }
    spot.x = car.x;
    spot.y = car.y - HALF_LENGTH;
    if (crashed && tick % 6 === 0) this.emit(SOOT, spot, 8, 0);
    for (let i = 0; i < world.events.count; i++) {
      const { kind } = world.events.list[i];
      if (kind === 'dodge') this.burst(GLINT, spot, 16);
      if (kind !== 'crash') continue;
      this.burst(FLAME, spot, 18);
      this.burst(DEBRIS, spot, 50);
      this.burst(SHARD, spot, 20);
    }
  }
}
