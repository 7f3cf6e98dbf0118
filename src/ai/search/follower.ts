import { type Command, command, IDLE, RECOVER } from '../../sim/command.ts';
import { distanceToRect } from '../../sim/geometry.ts';
import { clamp, Direction, length, wrapAngle } from '../../sim/maths.ts';
import { HOLD_TICKS } from '../../sim/recover.ts';
import { DT } from '../../sim/time.ts';
import type { Rig } from './rig.ts';
import { COLUMNS, FINE, GATES, HELD, PEDAL, type Trace, TURNED, VX, VY, X, Y } from './trace.ts';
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
/** Radians. */
const MAX_CORRECTION = 0.5;
/** Ticks by which steering for a shift runs ahead of it, since the tyres take time to bite. */
const SHIFT_LEAD = 12;
const TICKS_BETWEEN_CHECKS = 8;
/** Seconds for which a car's extra speed, lack of it and sideways speed are taken to last. */
const SURPLUS_LIFE = 0.7;
const DEFICIT_LIFE = 0.2;
const DRIFT_LIFE = 0.2;
/** Units of road that a unit to one side might save. */
const SHORT_CUT = 0.5;

const facing = new Direction();

/**
 * Drives along an earlier trace, the guide, with a variation. Replaying its commands would carry any
 * change on into the next wall; steering back to its path keeps the change local.
 */
export class Follower {
  /** When set, a missed gate costs only this many seconds times the square of the units. */
  leniency: number | undefined;
  /** The fractional row of the guide that the car is level with. */
  private place = 0;
  /** The guide's velocity there, and the car's position and velocity less the guide's. */
  private guideVx = 0;
  private guideVy = 0;
  private dx = 0;
  private dy = 0;
  private dvx = 0;
  private dvy = 0;

  constructor(private readonly rig: Rig) {}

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
    const { car, tuning } = this.rig;
    const { guideVx, guideVy } = this;
    const row = Math.min(Math.floor(this.place) + 1, guide.ticks);
    if (car.heldTicks > 1 || guide.at(row, HELD) > HOLD_TICKS / 2) {
      this.place++;
      return car.heldTicks > 1 ? IDLE : RECOVER;
    }
    const isVarying = this.place < variation.from + variation.length;
    const isShifting = isVarying && variation.shiftX !== 0;
    const weight = isVarying ? variation.weightAt(this.place + 1) : 0;
    const dx = this.dx - weight * variation.shiftX;
    const dy = this.dy - weight * variation.shiftY;
    const squaredSpeed = guideVx * guideVx + guideVy * guideVy + CREEP * CREEP;
    const ahead = (dx * guideVx + dy * guideVy) / (squaredSpeed * DT);
    this.place += clamp(1 + PLACE_GAIN * ahead, 0.25, 3);

    const { place } = this;
    let heading = guide.sample(place + weight * variation.steerLead, TURNED);
    let pedal = guide.sample(Math.max(1, place + weight * variation.pedalLead), PEDAL);
    if (isVarying) {
      heading += weight * addedTurn(guide, variation, place);
      pedal += weight * variation.push;
    }
    if (isShifting || !isVarying) {
      const { x: fx, y: fy } = facing.face(car);
      const { stiffness } = variation;
      const { dvx, dvy } = this;
      let wanted = -stiffness * (stiffness * (dy * fx - dx * fy) + (dvy * fx - dvx * fy));
      if (isShifting) {
        const soon = place + SHIFT_LEAD;
        const rate = (variation.weightAt(soon + 1) - variation.weightAt(soon)) / DT;
        const sideways = rate * (variation.shiftY * fx - variation.shiftX * fy);
        wanted += (stiffness + tuning.gripRate) * sideways;
      }
      // Sideways acceleration for each radian of turn; it changes sign in reverse.
      const authority = tuning.gripRate * (car.vx * fx + car.vy * fy) + tuning.engine * pedal;
      const turn = (wanted * authority) / (authority * authority + tuning.engine * tuning.engine);
      heading += clamp(turn, -MAX_CORRECTION, MAX_CORRECTION);
      pedal -= variation.speedHold * (dvx * fx + dvy * fy);
    }
    return command(wrapAngle(heading - car.heading) / (tuning.steerRate * DT), pedal, -pedal);
  }

  /** Seconds lost on the guide so far, less what the car's other speed and line might win back. */
  private leastLoss(guide: Trace, row: number, fine: number): number {
    const { guideVx, guideVy, dx, dy, dvx, dvy, place } = this;
    const speed = length(guideVx, guideVy) + 1;
    const faster = (dvx * guideVx + dvy * guideVy) / speed;
    const ahead = (dx * guideVx + dy * guideVy) / speed;
    const drift = Math.abs(dvy * guideVx - dvx * guideVy) / speed;
    const aside = Math.abs(dy * guideVx - dx * guideVy) / speed;
    const bySpeed = Math.max(SURPLUS_LIFE * faster, -DEFICIT_LIFE * faster) + DRIFT_LIFE * drift;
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

/** Radians that a variation at full weight adds to the guide's heading. */
function addedTurn(guide: Trace, variation: Variation, place: number): number {
  const { from, turn, weave, smoothing, reach } = variation;
  const added = turn + weave * (2 - (4 * (place - from)) / variation.length);
  if (smoothing === 0) return added;
  const mean = (guide.sample(place - reach, TURNED) + guide.sample(place + reach, TURNED)) / 2;
  return added + smoothing * (mean - guide.sample(place, TURNED));
}
