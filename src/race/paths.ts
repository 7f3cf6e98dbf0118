import type { Pose } from '../sim/car.ts';
import { clamp, lerp, wrapAngle } from '../sim/maths.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { State } from '../sim/world.ts';

/** Ticks between marks. */
const INTERVAL = 12;

/** Roughly where every car of a drive was when, for cameras that must know what is coming. */
export class Paths {
  readonly cars: number;
  readonly seconds: number;
  /** By mark and then by car: x, y and heading. */
  private readonly poses: Float32Array;
  private readonly lastMark: number;

  constructor(start: State, ticks: number) {
    this.cars = start.cars.length;
    this.seconds = ticks / TICKS_PER_SECOND;
    this.lastMark = Math.floor(ticks / INTERVAL);
    this.poses = new Float32Array(3 * this.cars * (this.lastMark + 1));
    this.afterTick(start);
  }

  afterTick({ tick, cars }: State): void {
    if (tick % INTERVAL !== 0) return;
    cars.forEach(({ x, y, heading }, car) => {
      this.poses.set([x, y, heading], 3 * ((tick / INTERVAL) * this.cars + car));
    });
  }

  /** Before the start and after the end, a car stands still. */
  at(car: number, seconds: number): Pose {
    const { poses, lastMark } = this;
    const place = clamp((seconds * TICKS_PER_SECOND) / INTERVAL, 0, lastMark);
    const from = 3 * (Math.floor(place) * this.cars + car);
    const to = 3 * (Math.ceil(place) * this.cars + car);
    const share = place % 1;
    return {
      x: lerp(poses[from], poses[to], share),
      y: lerp(poses[from + 1], poses[to + 1], share),
      heading: poses[from + 2] + wrapAngle(poses[to + 2] - poses[from + 2]) * share,
    };
  }
}
