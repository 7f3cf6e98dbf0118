import { distance, type Point } from '../../../../sim/geometry.ts';
import { MARK_SPACING, type Way } from './way.ts';

/** Marks of the leg before that are still open past its gate, since a gate is passed at its near edge. */
const CARRIED_OVER = 8;
/** A car that is nearer to a mark so many further on has cut a corner. */
const CUTS = [8, 16, 24];
/** Units of the way that a car can gain for each that it drives, by cutting corners. */
const MOST_GAIN = 2;

/** The first mark of the way that a car has yet to pass. It only goes forwards, so each is passed once. */
export class Front {
  leg = 0;
  mark = 0;
  /** Units that the car has driven since the front last kept up with it. */
  private lag = 0;
  /** The gates that the car has passed, which is the leg that it is on. */
  private passed = 0;

  constructor(private readonly way: Way) {}

  /** Notes a move without looking at the way, which need not be laid for a car that never slides. */
  follow(passed: number, units: number): void {
    this.lag = (passed === this.passed ? this.lag : 0) + units;
    this.passed = passed;
  }

  /** Skips the marks that the car passed while it was not sliding. */
  catchUp(car: Point): void {
    this.changeLeg();
    const { way, leg } = this;
    const reach = CARRIED_OVER + (MOST_GAIN * this.lag) / MARK_SPACING;
    const last = Math.min(Math.max(this.mark, 0) + reach, way.marksOf(leg).length);
    let least = Infinity;
    for (let index = this.mark; index <= last; index++) {
      const gap = distance(car, way.markAt(leg, index));
      if (gap >= least) continue;
      least = gap;
      this.mark = index;
    }
  }

  /** Moves on by one mark if the car is level with it or has cut inside it, and returns its index. */
  pass(car: Point): number | undefined {
    this.changeLeg();
    this.lag = 0;
    const { way, leg, mark } = this;
    if (mark >= way.marksOf(leg).length) return undefined;
    const [at, onward] = [way.markAt(leg, mark), way.directionAt(leg, mark)];
    const isLevel = (car.x - at.x) * onward.x + (car.y - at.y) * onward.y >= 0;
    const gap = distance(car, at);
    const isPast = isLevel || CUTS.some((cut) => distance(car, way.markAt(leg, mark + cut)) < gap);
    return isPast ? this.mark++ : undefined;
  }

  private changeLeg(): void {
    if (this.leg === this.passed) return;
    let left = 0;
    for (let leg = this.passed - 1; leg >= this.leg && left < CARRIED_OVER; leg--)
      left += this.way.marksOf(leg).length - (leg === this.leg ? this.mark : 0);
    this.mark = -Math.min(left, CARRIED_OVER);
    this.leg = this.passed;
  }
}
