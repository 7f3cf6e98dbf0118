import { type Command, IDLE, RECOVER } from '../../sim/command.ts';
import { distanceToRect } from '../../sim/geometry.ts';
import { clamp, length } from '../../sim/maths.ts';
import { HOLD_TICKS } from '../../sim/recover.ts';
import { DT } from '../../sim/time.ts';
import type { Rig } from './rig.ts';
import { COLUMNS, FINE, GATES, HELD, type Trace, VX, VY, X, Y } from './trace.ts';
import type { Variation } from './variation.ts';

/** Seconds for a missed gate, and for each unit by which it was missed: more than any cut gains. */
const MISS_FINE = 0.2;
/** Ticks before the guide passes a gate from which moving away from it is a miss. */
const MISS_LEAD = 6;
/** Ticks past the guide's end after which every gate left is missed. */
const OVERRUN = 60;
/** The share of its error that the place on the guide makes up in a tick. */
const PLACE_GAIN = 0.3;
/** Units a second below which the place goes by the clock, since position says little. */
const CREEP = 25;
const TICKS_BETWEEN_CHECKS = 8;
/** Seconds for which a car's lack of speed, and its sideways speed, are taken to last. */
const DEFICIT_LIFE = 0.2;
const DRIFT_LIFE = 0.2;
/** Units of road that a unit to one side might save. */
const SHORT_CUT = 0.5;

/**
 * Drives along an earlier trace, the guide, with a variation. Replaying its commands would carry any
 * change on into the next wall; steering back to its path keeps the change local.
 */
export abstract class Follower {
  /** When set, a missed gate costs only this many seconds times the square of the units. */
  leniency: number | undefined;
  /** The fractional row of the guide that the car is level with. */
  protected place = 0;
  /** The guide's velocity there, and the car's position and velocity less the guide's. */
  protected guideVx = 0;
  protected guideVy = 0;
  protected dx = 0;
  protected dy = 0;
  protected dvx = 0;
  protected dvy = 0;
  /** Whether the variation's window is still to end, and how much of it applies. */
  protected isVarying = false;
  protected weight = 0;
  /** Seconds for which a car's extra speed is taken to last. */
  protected abstract readonly surplusLife: number;

  constructor(protected readonly rig: Rig) {}

  /** The command that takes the car to `place`. */
  protected abstract drive(guide: Trace, variation: Variation): Command;

  /**
   * Drives from where the variation begins to the guide's last gate, writing those rows of `out`.
   * Returns false as soon as it seems sure to lose more than `tolerance` seconds on the guide.
   */
  follow(guide: Trace, variation: Variation, out: Trace, tolerance: number): boolean {
    const { rig } = this;
    const first = Math.max(variation.from, 0);
    const lastGate = guide.at(guide.ticks, GATES);
    const { leniency } = this;
    const mayMiss = leniency !== undefined || !guide.isClean || tolerance === Infinity;
    let fine = guide.at(first, FINE);
    guide.restore(first, rig);
    out.paste(first, guide, first, first);
    this.place = first;
    for (let row = first + 1; ; row++) {
      this.measure(guide);
      const isSettling = this.place > variation.from + variation.length;
      if (isSettling && row % TICKS_BETWEEN_CHECKS === 0) {
        if (this.leastLoss(guide, row - 1, fine) > tolerance) return false;
      }
      const next = this.steer(guide, variation);
      rig.car.lapStart = 0;
      rig.step(next);
      const miss = rig.gatesPassed < lastGate ? this.missedBy(guide, out, row) : -1;
      if (miss >= 0) {
        if (!mayMiss) return false;
        fine += leniency ? leniency * miss * miss + Number.EPSILON : MISS_FINE * (1 + miss);
        rig.gatesPassed++;
      }
      out.record(row, rig, next, fine);
      if (rig.gatesPassed < lastGate) continue;
      out.cost = fine + (miss >= 0 ? row * DT : (rig.gateTimes(0).at(-1) as number));
      return true;
    }
  }

  private measure({ rows, ticks }: Trace): void {
    const { car } = this.rig;
    const row = Math.min(Math.floor(this.place), ticks - 1);
    const share = this.place - row;
    const within = Math.min(share, 1);
    const at = row * COLUMNS;
    const next = at + COLUMNS;
    this.guideVx = rows[at + VX] + (rows[next + VX] - rows[at + VX]) * within;
    this.guideVy = rows[at + VY] + (rows[next + VY] - rows[at + VY]) * within;
    this.dx = car.x - (rows[at + X] + (rows[next + X] - rows[at + X]) * share);
    this.dy = car.y - (rows[at + Y] + (rows[next + Y] - rows[at + Y]) * share);
    this.dvx = car.vx - this.guideVx;
    this.dvy = car.vy - this.guideVy;
  }

  /** Moves the place on by a tick, and gives the command that takes the car there. */
  private steer(guide: Trace, variation: Variation): Command {
    const { car } = this.rig;
    const { guideVx, guideVy } = this;
    const row = Math.min(Math.floor(this.place) + 1, guide.ticks);
    if (car.heldTicks > 1 || guide.at(row, HELD) > HOLD_TICKS / 2) {
      this.place++;
      return car.heldTicks > 1 ? IDLE : RECOVER;
    }
    this.isVarying = this.place < variation.from + variation.length;
    this.weight = this.isVarying ? variation.weightAt(this.place + 1) : 0;
    this.dx -= this.weight * variation.shiftX;
    this.dy -= this.weight * variation.shiftY;
    const squaredSpeed = guideVx * guideVx + guideVy * guideVy + CREEP * CREEP;
    const ahead = (this.dx * guideVx + this.dy * guideVy) / (squaredSpeed * DT);
    this.place += clamp(1 + PLACE_GAIN * ahead, 0.25, 3);
    return this.drive(guide, variation) & this.rig.allowed;
  }

  /** Seconds lost on the guide so far, less what the car's other speed and line might win back. */
  private leastLoss(guide: Trace, row: number, fine: number): number {
    const { guideVx, guideVy, dx, dy, dvx, dvy, place } = this;
    const speed = length(guideVx, guideVy) + 1;
    const faster = (dvx * guideVx + dvy * guideVy) / speed;
    const ahead = (dx * guideVx + dy * guideVy) / speed;
    const drift = Math.abs(dvy * guideVx - dvx * guideVy) / speed;
    const aside = Math.abs(dy * guideVx - dx * guideVy) / speed;
    const bySpeed =
      Math.max(this.surplusLife * faster, -DEFICIT_LIFE * faster) + DRIFT_LIFE * drift;
    const hope = (ahead + bySpeed + SHORT_CUT * aside) / speed;
    return (row - place) * DT + fine - guide.at(guide.ticks, FINE) - hope;
  }

  /** Units by which the car has just gone past its gate, or −1 if it has not. */
  private missedBy(guide: Trace, out: Trace, row: number): number {
    const { rig, place } = this;
    const soon = Math.min(Math.floor(place) + MISS_LEAD, guide.ticks);
    if (guide.at(soon, GATES) <= rig.gatesPassed) return -1;
    if (rig.gatesPassed > out.at(row - 1, GATES)) return -1;
    const before = distanceToRect(rig.nextGate, out.at(row - 1, X), out.at(row - 1, Y));
    const now = distanceToRect(rig.nextGate, rig.car.x, rig.car.y);
    return now > before || place > guide.ticks + OVERRUN ? before : -1;
  }
}
