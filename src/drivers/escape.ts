import type { Car } from '../sim/car.ts';
import { type Command, command, RECOVER } from '../sim/command.ts';
import { length, TAU } from '../sim/maths.ts';
import { type Generator, randomBetween } from '../sim/random.ts';
import type { Situation } from './pursuit.ts';
import { cruisingSpeed } from './speed-limits.ts';

/** Seconds between checks on progress. */
const CHECK_PERIOD = 0.7;
/** Seconds without getting nearer to the gate before a recovery, beyond the time to turn round. */
const PATIENCE = 5;

/** Notices a car that is getting nowhere, and backs it out or, failing that, recovers it. */
export class Escape {
  private sinceCheck = 0;
  private x = Number.NaN;
  private y = Number.NaN;
  private heading = 0;
  private checkpoint = -1;
  private leastToGo = Infinity;
  private fruitless = 0;
  private reversing = 0;
  private reverse: Command = 0;

  constructor(private readonly generator: Generator) {}

  /** Call at each decision. A command that overrides the driver's own, if one is needed. */
  override(car: Car, situation: Situation): Command | undefined {
    const { period, tuning, navigator } = situation;
    this.sinceCheck += period;
    if (this.sinceCheck >= CHECK_PERIOD) {
      this.sinceCheck = 0;
      this.checkProgress(car, situation);
      this.checkMovement(car, situation);
    }
    if (this.fruitless > PATIENCE + TAU / tuning.steerRate + 200 / cruisingSpeed(tuning)) {
      this.checkpoint = -1;
      this.fruitless = this.reversing = 0;
      return RECOVER;
    }
    if (this.reversing <= 0) return undefined;
    this.reversing -= period;
    if (this.reversing <= 0) navigator.takeDetour(car);
    return this.reverse;
  }

  private checkProgress(car: Car, { course }: Situation): void {
    const toGo = course.route.distanceTo(car.checkpoint, car.x, car.y);
    if (car.checkpoint === this.checkpoint && toGo >= this.leastToGo) {
      this.fruitless += CHECK_PERIOD;
      return;
    }
    this.checkpoint = car.checkpoint;
    this.leastToGo = toGo;
    this.fruitless = 0;
  }

  private checkMovement(car: Car, { tuning }: Situation): void {
    const moved = length(car.x - this.x, car.y - this.y);
    const turned = Math.abs(car.heading - this.heading);
    // A free car does far more than this in the time, even on grass.
    const least = Math.min(4, tuning.engine / 50, tuning.engine / (40 * tuning.drag));
    const isStalled = moved < least && turned < 0.25 * Math.min(1, tuning.steerRate);
    this.x = car.x;
    this.y = car.y;
    this.heading = car.heading;
    if (!isStalled || this.reversing > 0) return;
    // By chance, so that two cars nose to nose do not mirror each other for ever.
    this.reversing = randomBetween(this.generator, 0.3, 0.9);
    this.reverse = command(randomBetween(this.generator, -0.6, 0.6), 0, 1);
  }
}
