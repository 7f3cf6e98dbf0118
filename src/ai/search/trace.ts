import { brakeOf, type Command, steerOf, throttleOf } from '../../sim/command.ts';
import { wrapAngle } from '../../sim/maths.ts';
import { Tape } from '../../sim/tape.ts';
import type { Tuning } from '../../sim/tuning.ts';
import type { Rig } from './rig.ts';

// The columns of a row: all of the car that decides how it goes on, then what led to it.
// They are spelled out for speed. A test scrambles every field of a car, and fails if one is missing.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const HEADING = 4;
export const GATES = 5;
export const HELD = 6;
export const GATE_X = 7;
export const GATE_Y = 8;
const GATE_HEADING = 9;
const SCRAPE = 10;
export const YAW_RATE = 11;
export const WHEEL = 12;
export const LOAD_SHIFT = 13;
export const SLIDE = 14;
const STUMBLE = 15;
/** The heading without wrapping, which can be interpolated. */
export const TURNED = 16;
/** Of the tick that ended in this row. The pedal is throttle less brake. */
export const COMMAND = 17;
export const STEER = 18;
export const PEDAL = 19;
/** Seconds charged so far for gates that were missed. */
export const FINE = 20;
export const COLUMNS = 21;

/** A drive, or a stretch of one, with the car's state before every tick and after the last. */
export class Trace {
  rows = new Float64Array(64 * COLUMNS);
  ticks = 0;
  /** Seconds to its end, with fines. */
  cost = Infinity;
  /** What it was driven with. */
  tuning: Tuning | undefined;

  /** Whether it really passes every gate. */
  get isClean(): boolean {
    return this.at(this.ticks, FINE) === 0;
  }

  at(row: number, column: number): number {
    return this.rows[row * COLUMNS + column];
  }

  set(row: number, column: number, value: number): void {
    this.rows[row * COLUMNS + column] = value;
  }

  /** Between rows, and level beyond the ends. */
  sample(row: number, column: number): number {
    const inside = Math.min(Math.max(row, 0), this.ticks);
    const before = Math.min(Math.floor(inside), this.ticks - 1);
    const first = this.rows[before * COLUMNS + column];
    return first + (this.rows[(before + 1) * COLUMNS + column] - first) * (inside - before);
  }

  /** Makes the rig's state the last row. The row before it must be in place. */
  record(row: number, rig: Rig, command: Command, fine: number): void {
    this.reserve(row);
    const { rows } = this;
    const { car } = rig;
    const at = row * COLUMNS;
    const turned = row === 0 ? 0 : rows[at - COLUMNS + TURNED];
    const heading = row === 0 ? 0 : rows[at - COLUMNS + HEADING];
    rows[at + X] = car.x;
    rows[at + Y] = car.y;
    rows[at + VX] = car.vx;
    rows[at + VY] = car.vy;
    rows[at + HEADING] = car.heading;
    rows[at + GATES] = rig.gatesPassed;
    rows[at + HELD] = car.heldTicks;
    rows[at + GATE_X] = car.gateX;
    rows[at + GATE_Y] = car.gateY;
    rows[at + GATE_HEADING] = car.gateHeading;
    rows[at + SCRAPE] = car.scrapeTicks;
    rows[at + STUMBLE] = car.stumbleTicks;
    rows[at + YAW_RATE] = car.yawRate;
    rows[at + WHEEL] = car.steer;
    rows[at + LOAD_SHIFT] = car.loadShift;
    rows[at + SLIDE] = car.slide;
    rows[at + TURNED] = turned + wrapAngle(car.heading - heading);
    rows[at + COMMAND] = command;
    rows[at + STEER] = steerOf(command);
    rows[at + PEDAL] = throttleOf(command) - brakeOf(command);
    rows[at + FINE] = fine;
    this.ticks = row;
    this.tuning = rig.task.tuning;
  }

  /** Puts the rig's car in a row's state, with the clock counting from the first row. */
  restore(row: number, rig: Rig): void {
    const { rows } = this;
    const { car } = rig;
    const at = row * COLUMNS;
    car.x = rows[at + X];
    car.y = rows[at + Y];
    car.vx = rows[at + VX];
    car.vy = rows[at + VY];
    car.heading = rows[at + HEADING];
    car.heldTicks = rows[at + HELD] | 0;
    car.gateX = rows[at + GATE_X];
    car.gateY = rows[at + GATE_Y];
    car.gateHeading = rows[at + GATE_HEADING];
    car.scrapeTicks = rows[at + SCRAPE] | 0;
    car.stumbleTicks = rows[at + STUMBLE] | 0;
    car.yawRate = rows[at + YAW_RATE];
    car.steer = rows[at + WHEEL];
    car.loadShift = rows[at + LOAD_SHIFT];
    car.slide = rows[at + SLIDE];
    car.lapStart = 0;
    rig.gatesPassed = rows[at + GATES] | 0;
    rig.world.state.tick = row;
  }

  /** Puts rows `first` to `last` of another trace here from `row` on, and ends after them. */
  paste(row: number, source: Trace, first: number, last: number = source.ticks): this {
    this.reserve(row + last - first);
    this.rows.set(source.rows.subarray(first * COLUMNS, (last + 1) * COLUMNS), row * COLUMNS);
    this.ticks = row + last - first;
    this.cost = source.cost;
    this.tuning = source.tuning;
    return this;
  }

  slice(first = 0, last: number = this.ticks): Trace {
    return new Trace().paste(0, this, first, last);
  }

  toTape(): Tape {
    const tape = new Tape();
    for (let row = 1; row <= this.ticks; row++) tape.append(this.at(row, COMMAND) | 0);
    return tape;
  }

  private reserve(row: number): void {
    if ((row + 1) * COLUMNS <= this.rows.length) return;
    const rows = new Float64Array(Math.ceil(1.5 * (row + 1)) * COLUMNS);
    rows.set(this.rows);
    this.rows = rows;
  }
}
