import type { Car } from '../../../sim/car.ts';
import {
  ACTION,
  brakeOf,
  type Command,
  command,
  RECOVER,
  throttleOf,
} from '../../../sim/command.ts';
import { clamp, lerp, TAU } from '../../../sim/maths.ts';
import { DT } from '../../../sim/time.ts';
import type { Rig } from '../rig.ts';
import {
  COMMAND,
  LOAD_SHIFT,
  PEDAL,
  SLIDE,
  type Trace,
  TURNED,
  VX,
  VY,
  WHEEL,
  X,
  Y,
  YAW_RATE,
} from '../trace.ts';
import { ACROSS, ALONG, ASIDE, LOAD, LOCK, NOSE, SWING, YAW } from './inputs.ts';

/** Rows of the guide, and its mean pedal over them. */
interface Span {
  from: number;
  to: number;
  pedal: number;
}

/** Units a second below which the place goes by the clock, since position says little. */
const CREEP = 5;

/** A car that drives along a guide with its commands, changed a little in each piece. */
export class Tracker {
  /** The fractional row of the guide that the car is level with. */
  place = 0;
  private piece: Span = { from: 0, to: 1, pedal: 0 };
  /** What is added to the guide's wheel at the piece's start and at its end, and to its mean pedal. */
  private turnedBefore = 0;
  private turnedAfter = 0;
  private pushed = 0;
  /** What rounding to hundredths has left over, so that a slight change is not lost. */
  private pedalOwed = 0;

  constructor(
    private readonly rig: Rig,
    private readonly guide: Trace,
  ) {}

  restore(row: number): void {
    this.guide.restore(row, this.rig);
    this.place = row;
    this.pedalOwed = 0;
  }

  /** The wheel has a top speed, so its change fades in from wherever it is. */
  begin(piece: Span, turn: number, push: number): void {
    this.piece = piece;
    this.turnedBefore = this.rig.car.steer - this.guide.sample(this.place, WHEEL);
    this.turnedAfter = turn;
    this.pushed = push;
  }

  step(): Command {
    const { guide, rig } = this;
    const { from, to, pedal: mean } = this.piece;
    const { car } = rig;
    const place = this.place + 1;
    const turn = lerp(
      this.turnedBefore,
      this.turnedAfter,
      Math.min(1, (place - from) / (to - from)),
    );
    const steer = clamp(guide.sample(place, WHEEL) + turn, -1, 1);
    const pedal = bend(guide.sample(place, PEDAL), mean, mean + this.pushed) + this.pedalOwed;
    const flags = guide.at(Math.min(Math.round(place), guide.ticks), COMMAND) & (ACTION | RECOVER);
    const full = command(steer, pedal, -pedal) | flags;
    this.pedalOwed = pedal - throttleOf(full) + brakeOf(full);
    car.lapStart = 0;
    rig.step(full & rig.allowed);

    const row = Math.min(Math.floor(place), guide.ticks - 1);
    const dx = guide.at(row + 1, X) - guide.at(row, X);
    const dy = guide.at(row + 1, Y) - guide.at(row, Y);
    const aheadX = car.x - guide.at(row, X) - dx * (place - row);
    const aheadY = car.y - guide.at(row, Y) - dy * (place - row);
    const ahead = (aheadX * dx + aheadY * dy) / (dx * dx + dy * dy + CREEP * DT * CREEP * DT);
    this.place = place + clamp(ahead, -0.75, 2);
    return full & rig.allowed;
  }

  /** Writes the car's deviation into `out`. */
  measure(out: Float64Array): void {
    const { guide, place } = this;
    const { car } = this.rig;
    const vx = guide.sample(place, VX);
    const vy = guide.sample(place, VY);
    const speed = Math.sqrt(vx * vx + vy * vy) + 1e-9;
    const turned = car.heading - guide.sample(place, TURNED);
    out[ASIDE] =
      ((car.y - guide.sample(place, Y)) * vx - (car.x - guide.sample(place, X)) * vy) / speed;
    out[ALONG] = ((car.vx - vx) * vx + (car.vy - vy) * vy) / speed;
    out[ACROSS] = (car.vy * vx - car.vx * vy) / speed;
    out[NOSE] = turned - TAU * Math.round(turned / TAU);
    out[YAW] = car.yawRate - guide.sample(place, YAW_RATE);
    out[LOAD] = car.loadShift - guide.sample(place, LOAD_SHIFT);
    out[SWING] = car.slide - guide.sample(place, SLIDE);
    out[LOCK] = car.steer - guide.sample(place, WHEEL);
  }
}

/** Gives a car that is on its guide one part of a deviation. */
export function deviate(car: Car, part: number, amount: number): void {
  const speed = Math.sqrt(car.vx * car.vx + car.vy * car.vy) + 1e-9;
  const x = (amount * car.vx) / speed;
  const y = (amount * car.vy) / speed;
  if (part === ASIDE) {
    car.x -= y;
    car.y += x;
  } else if (part === ALONG) {
    car.vx += x;
    car.vy += y;
  } else if (part === ACROSS) {
    car.vx -= y;
    car.vy += x;
  } else if (part === NOSE) car.heading += amount;
  else if (part === YAW) car.yawRate += amount;
  else if (part === LOAD) car.loadShift += amount;
  else if (part === SWING) car.slide += amount;
  else car.steer += amount;
}

/** Moves a value towards the end of its range, by as much as takes the mean of such values to `wanted`. */
function bend(value: number, mean: number, wanted: number): number {
  if (wanted === mean) return value;
  const end = wanted > mean ? 1 : -1;
  return value + (end - value) * ((wanted - mean) / (end - mean));
}
