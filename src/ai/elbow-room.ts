import { type Car, HALF_LENGTH, HALF_WIDTH } from '../sim/car.ts';
import type { Point } from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import type { Navigator } from './navigator.ts';

/** Units between centres, along the road and across it, within which a car is alongside. */
const OVERLAP = 2 * HALF_LENGTH + 4;
const ABREAST = 45;
/** Units that a driver leaves between its centre and that of a car alongside. */
const ELBOW = 2 * HALF_WIDTH + 7;
/** Seconds ahead that cars closing along the road, and across it, are judged. */
const CLOSING_TIME = 0.3;
const DRIFTING_TIME = 0.15;

/** Units a second at which a car closes on the one that it follows, and more for each unit of gap. */
const CREEP = 8;
const GAP_GAIN = 3.5;
/** Units a second above which a car is racing rather than queuing. */
const QUEUE_SPEED = 70;
/** Units of gap for each unit a second of the speed of the car ahead. */
const HEADWAY = 0.06;

/** The speed at which to follow a car whose centre is so many units ahead, and that has this speed. */
export function followingSpeed(ahead: number, speed: number): number {
  const gap = Math.max(0, ahead - 2 * HALF_LENGTH) - HEADWAY * speed;
  return Math.max(0, speed) + CREEP + GAP_GAIN * gap;
}

/** What the cars right beside and ahead of a driver leave it, whatever it intends. */
export class ElbowRoom {
  /** Units to the right of its line between which it may aim. */
  least = -Infinity;
  most = Infinity;
  /** The speed above which it would shove the car ahead. */
  speed = Infinity;

  measure(cars: readonly Car[], own: Car, { line, point }: Navigator, facing: Point): void {
    this.least = -Infinity;
    this.most = this.speed = Infinity;
    const [alongX, alongY] = [line.alongX[point], line.alongY[point]];
    const offset = (own.y - line.y[point]) * alongX - (own.x - line.x[point]) * alongY;
    const speed = length(own.vx, own.vy);
    const isRacing = speed > QUEUE_SPEED;
    const wayX = isRacing ? own.vx / speed : facing.x;
    const wayY = isRacing ? own.vy / speed : facing.y;
    for (let index = 0; index < cars.length; index++) {
      const other = cars[index];
      if (other === own || other.heldTicks > 0) continue;
      const ahead = (other.x - own.x) * wayX + (other.y - own.y) * wayY;
      const aside = (other.y - own.y) * wayX - (other.x - own.x) * wayY;
      if (Math.abs(aside) > ABREAST) continue;
      const onward = other.vx * wayX + other.vy * wayY;
      const drift = DRIFTING_TIME * (other.vy * wayX - other.vx * wayY);
      if (Math.abs(aside) < 2 * HALF_WIDTH && ahead > HALF_LENGTH) {
        if (isRacing && onward < 0) continue;
        this.speed = Math.min(this.speed, followingSpeed(ahead, onward));
        continue;
      }
      const soon = ahead + CLOSING_TIME * (onward - speed);
      if (onward <= 0 || Math.min(ahead, soon) > OVERLAP || Math.max(ahead, soon) < -OVERLAP)
        continue;
      if (Math.abs(aside) < 1.5 * HALF_WIDTH) continue;
      if (aside > 0) this.most = Math.min(this.most, offset + aside + drift - ELBOW);
      else this.least = Math.max(this.least, offset + aside + drift + ELBOW);
    }
    if (this.least > this.most) this.least = this.most = (this.least + this.most) / 2;
  }
}
