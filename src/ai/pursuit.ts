import type { Car } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { segmentEntry } from '../sim/geometry.ts';
import type { Handling } from '../sim/handling.ts';
import { clamp, Direction, length } from '../sim/maths.ts';
import { SURFACES, type Surface } from '../sim/track.ts';
import { STEP } from './elastic.ts';
import type { Line } from './line.ts';
import { type Navigator, pointPassed } from './navigator.ts';
import { usableThrust } from './speed-limits.ts';

/** Seconds. */
export const FORESIGHT = 0.42;

/** How a driver means to follow its line for the next second or so. */
export class Intent {
  /** Units to the right of the line, where there is room. */
  offset = 0;
  /** A multiple of the line's speed limits. */
  pace = 1;
  /** Seconds ahead of the car that it aims. */
  foresight = FORESIGHT;
}

/** What stays the same for all the intents that a driver weighs in one decision. */
export interface Situation {
  readonly course: Course;
  readonly navigator: Navigator;
  readonly tuning: Handling;
  readonly limits: Float64Array;
  /** Seconds for which a command is held. */
  readonly period: number;
  /** The driver's own limits: units a second, and a share of the line's speed limits. */
  readonly topSpeed: number;
  readonly daring: number;
  /** Whether the next gate is the finish, and nothing after it matters. */
  readonly isDashing: boolean;
}

/** Units ahead that a car at rest aims. */
const NEAREST_AIM = 12;
/** Units a second below which a car makes sure of a gate before it turns for the next. */
const CAREFUL_SPEED = 90;
/** A circular arc to the aim needs 2; less suits a car that slides, and cuts fewer corners. */
const ARC_GAIN = 1.6;
/** The share of the engine that is counted on to help the car round a bend. */
const THRUST_SHARE = 0.15;
/** Per second; keeps the steering finite for tyres that have let go. */
const LEAST_PULL = 0.05;
/** The multiple of its range from a gate that a car may cover while it turns to face it. */
const HOMING_REACH = 1.5;
/** Radians. */
const MAX_SLIP = 1.4;
/** Units a second: enough to nudge a parked car aside. */
const CRAWL = 35;

const aim = new Direction();

/** `atan2` to within 0.005, and several times quicker. */
function roughAngle(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x))
    return (y > 0 ? 0.5 : -0.5) * Math.PI - (x * y) / (y * y + 0.28 * x * x);
  const angle = (x * y) / (x * x + 0.28 * y * y + 1e-12);
  return x >= 0 ? angle : angle + (y < 0 ? -Math.PI : Math.PI);
}

/** A driver's picture of its own car following a line, which it can run ahead of the real one. */
export class Pursuit {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  speed = 0;
  readonly facing = new Direction();
  /** As in `Navigator`. */
  point = 0;
  leg = 0;
  /** Units along the line. */
  travelled = 0;
  /** The controls chosen by `steerFor`; `pedal` runs from −1 (brake) to 1 (throttle). */
  steer = 0;
  pedal = 0;
  /** What was under the car when they were chosen. */
  surface: Surface | undefined;
  /** Per second, on this surface and at this slip. */
  private pull = 0;
  private drag = 0;

  begin(car: Car, { line, point, leg }: Navigator): void {
    this.x = car.x;
    this.y = car.y;
    this.vx = car.vx;
    this.vy = car.vy;
    this.facing.face(car);
    this.point = point;
    this.leg = leg;
    this.findPlace(line);
  }

  /** Pure pursuit of a point ahead, with the nose turned in by the slip that the arc needs. */
  steerFor(intent: Intent, situation: Situation, atMost: number = Infinity): void {
    const { tuning, period, limits } = situation;
    const { speed, facing } = this;
    const forward = this.vx * facing.x + this.vy * facing.y;
    const sideways = this.vy * facing.x - this.vx * facing.y;
    const slip = roughAngle(sideways, Math.abs(forward) + 1);
    const surface = situation.course.surfaces.under(this);
    this.surface = surface;
    const grip = Math.max(tuning.gripFloor, 1 - Math.abs(slip) * tuning.slipFalloff);
    this.pull = grip * tuning.gripRate * (surface ? SURFACES[surface.kind].grip : 1);
    this.drag = tuning.drag * (surface ? SURFACES[surface.kind].drag : 1);

    const isHoming = this.placeAim(intent, situation.navigator.line);
    const dx = aim.x - this.x;
    const dy = aim.y - this.y;
    const range = length(dx, dy) + 1e-9;
    const inFront = dx * facing.x + dy * facing.y;
    const bearing = roughAngle(dy * facing.x - dx * facing.y, inFront);
    let turn = bearing;
    if (forward > 0) {
      const offCourse = turn - slip;
      const thrust = usableThrust(tuning, this.pull + this.drag);
      const lag = 1 / (this.pull + LEAST_PULL + (THRUST_SHARE * thrust) / (speed + 1)) + period;
      const gain = Math.max((ARC_GAIN * speed * lag) / range, 1 - speed / 200);
      const most = Math.max(MAX_SLIP, Math.abs(offCourse));
      turn = slip + clamp(offCourse * gain, -most, most);
    }
    this.steer = clamp(turn / (tuning.steerRate * period), -1, 1);

    const ahead = Math.min(this.point + 1 + (((speed * period) / STEP) | 0), limits.length - 1);
    const limit = Math.min(limits[ahead] * situation.daring, situation.topSpeed);
    const cautious = Math.max(limit * intent.pace, Math.min(CRAWL, limit));
    // Any faster, and it would circle the gate instead of closing on it.
    const closing = isHoming
      ? (HOMING_REACH * range) / this.timeToTurn(bearing - slip, tuning)
      : Infinity;
    const wanted = Math.min(cautious, situation.topSpeed, closing, atMost);
    const push = ((wanted * inFront) / range - forward) / period + this.drag * forward;
    const strength = push > 0 ? tuning.engine : tuning.engine * tuning.brakeRatio + 1e-9;
    this.pedal = clamp(push / strength, -1, 1);
  }

  /** The handling model over one whole period, in two halves about the middle heading. */
  advance({ tuning, period, navigator }: Situation): void {
    const { facing } = this;
    const halfTurn = (this.steer * tuning.steerRate * period) / 2;
    const squared = halfTurn * halfTurn;
    const cosine = 1 - squared * (1 / 2 - squared / 24);
    const sine = halfTurn * (1 - squared / 6);
    const fx = facing.x * cosine - facing.y * sine;
    const fy = facing.y * cosine + facing.x * sine;
    facing.x = fx * cosine - fy * sine;
    facing.y = fy * cosine + fx * sine;

    const push = this.pedal * tuning.engine * (this.pedal > 0 ? 1 : tuning.brakeRatio);
    const slowed = this.drag * period;
    const gripped = (this.pull + this.drag) * period;
    const rolling = this.vx * fx + this.vy * fy;
    const forward = (rolling * (1 - slowed / 2) + push * period) / (1 + slowed / 2);
    const sideways = (this.vy * fx - this.vx * fy) / (1 + gripped * (1 + gripped * 0.56));
    const vx = fx * forward - fy * sideways;
    const vy = fy * forward + fx * sideways;
    this.x += ((this.vx + vx) * period) / 2;
    this.y += ((this.vy + vy) * period) / 2;
    this.vx = vx;
    this.vy = vy;
    this.findPlace(navigator.line);
  }

  /** Rough seconds for the nose, and then the car's way, to come round by an angle. */
  private timeToTurn(angle: number, { steerRate }: Handling): number {
    return Math.abs(angle) * (1 / steerRate + 1 / (this.pull + 1)) + 1e-9;
  }

  private findPlace(line: Line): void {
    const point = pointPassed(line, this.point, this);
    const beyond =
      (this.x - line.x[point]) * line.alongX[point] + (this.y - line.y[point]) * line.alongY[point];
    this.point = point;
    this.travelled = line.travelled[point] + Math.min(beyond, 1.5 * STEP);
    this.speed = length(this.vx, this.vy);
  }

  /** True if the aim is the gate itself, which the car would otherwise miss. */
  private placeAim(intent: Intent, line: Line): boolean {
    const { travelled, last } = line;
    const from = Math.max(this.travelled, this.point > 0 ? travelled[this.point] : -Infinity);
    const wanted = from + NEAREST_AIM + this.speed * intent.foresight;
    let i = Math.min(this.point, last - 1);
    while (i < last - 1 && travelled[i + 1] < wanted) i++;
    const share = clamp((wanted - travelled[i]) / (travelled[i + 1] - travelled[i] + 1e-9), 0, 1);
    const offset = clamp(intent.offset, -line.roomLeft[i], line.roomRight[i]);
    aim.x = line.x[i] + (line.x[i + 1] - line.x[i]) * share - line.alongY[i] * offset;
    aim.y = line.y[i] + (line.y[i + 1] - line.y[i]) * share + line.alongX[i] * offset;
    if (this.speed > CAREFUL_SPEED || this.leg >= line.anchors.length) return false;
    const anchor = line.anchors[this.leg];
    if (i < anchor || segmentEntry(line.cores[this.leg], this, aim, 0) >= 0) return false;
    aim.x = line.x[anchor];
    aim.y = line.y[anchor];
    return true;
  }
}
