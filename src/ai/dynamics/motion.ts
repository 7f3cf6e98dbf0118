import type { Car } from '../../sim/car.ts';
import { Direction, length } from '../../sim/maths.ts';
import type { Surface } from '../../sim/track.ts';

/** A driver's picture of its own car, which `Dynamics` can run ahead of the real one. */
export class Motion {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  speed = 0;
  readonly facing = new Direction();
  surface: Surface | undefined;
  /** Units a second along the nose and to its right, and the radians between the nose and the way. */
  forward = 0;
  sideways = 0;
  slip = 0;
  /** As on `Car`, where `wheel` is `steer`. */
  yawRate = 0;
  wheel = 0;
  slide = 0;
  loadShift = 0;
  /** The controls; `pedal` runs from −1 (brake) to 1 (throttle). */
  steer = 0;
  pedal = 0;

  copy(car: Car): void {
    this.x = car.x;
    this.y = car.y;
    this.vx = car.vx;
    this.vy = car.vy;
    this.facing.face(car);
    this.yawRate = car.yawRate;
    this.wheel = car.steer;
    this.slide = car.slide;
    this.loadShift = car.loadShift;
    this.measure();
  }

  /** Call when the velocity or the facing has changed. */
  measure(): void {
    const { vx, vy, facing } = this;
    this.speed = length(vx, vy);
    this.forward = vx * facing.x + vy * facing.y;
    this.sideways = vy * facing.x - vx * facing.y;
    this.slip = roughAngle(this.sideways, Math.abs(this.forward) + 1);
  }
}

/** Where a driver is making for, as seen from its car, and how fast. */
export class Aim {
  x = 0;
  y = 0;
  /** Units away, and of those, units in front. */
  range = 0;
  inFront = 0;
  /** Radians to the right of the nose. */
  bearing = 0;
  speed = 0;
  /** The most acceleration that it cares to use, in u/s². */
  urge = Infinity;
  /** Whether it keeps its slides for slow bends. */
  savesSpeed = false;

  sightFrom({ x, y, facing }: Motion): void {
    const dx = this.x - x;
    const dy = this.y - y;
    this.range = length(dx, dy) + 1e-9;
    this.inFront = dx * facing.x + dy * facing.y;
    this.bearing = roughAngle(dy * facing.x - dx * facing.y, this.inFront);
  }
}

/** `atan2` to within 0.005, and several times quicker. */
function roughAngle(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x))
    return (y > 0 ? 0.5 : -0.5) * Math.PI - (x * y) / (y * y + 0.28 * x * x);
  const angle = (x * y) / (x * x + 0.28 * y * y + 1e-12);
  return x >= 0 ? angle : angle + (y < 0 ? -Math.PI : Math.PI);
}
