import { HALF_LENGTH, type Pose } from '../../sim/car.ts';
import { wrapAngle } from '../../sim/maths.ts';

/** Seconds in which a correction is two thirds shown. */
const SETTLING = 0.09;
/** Units. A larger correction is a jump, such as a recovery, and sliding would take the car through walls. */
const JUMP = 8 * HALF_LENGTH;

/** Draws one car where it seemed to be before a rollback, and lets it glide to where it is. */
export class Smoothing {
  private x = 0;
  private y = 0;
  private heading = 0;

  /** Both poses are of one tick. */
  correct(guessed: Pose, better: Pose): void {
    this.x += guessed.x - better.x;
    this.y += guessed.y - better.y;
    this.heading = wrapAngle(this.heading + guessed.heading - better.heading);
    if (!(Math.hypot(this.x, this.y) < JUMP)) this.forget();
  }

  forget(): void {
    this.x = this.y = this.heading = 0;
  }

  /** Moves a pose that is about to be drawn, `seconds` after the last. */
  apply(pose: Pose, seconds: number): void {
    const left = Math.exp(-seconds / SETTLING);
    this.x *= left;
    this.y *= left;
    this.heading *= left;
    pose.x += this.x;
    pose.y += this.y;
    pose.heading += this.heading;
  }
}
