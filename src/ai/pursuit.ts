import type { Car } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { type Rect, segmentEntry } from '../sim/geometry.ts';
import { clamp, Direction, length } from '../sim/maths.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { Aim, Motion } from './dynamics/motion.ts';
import { STEP } from './elastic.ts';
import type { ElbowRoom } from './elbow-room.ts';
import type { Line } from './line.ts';
import { LOOSE, type Manner } from './manner.ts';
import { type Navigator, pointPassed } from './navigator.ts';

/** How a driver means to follow its line for the next second or so. */
export class Intent {
  /** Units to the right of the line, where there is room. */
  offset = 0;
  /** A multiple of the line's speed limits. */
  daring = 1;
  /** Seconds ahead of the car that it aims. */
  foresight = LOOSE.foresight;
}

/** What stays the same for all the intents that a driver weighs in one decision. */
export interface Situation {
  readonly course: Course;
  readonly navigator: Navigator;
  readonly dynamics: Dynamics;
  readonly limits: Float64Array;
  readonly manner: Manner;
  /** Seconds for which a command is held. */
  readonly period: number;
  /** Units a second that the driver keeps under, whatever the line allows. */
  readonly topSpeed: number;
  /** Its share of the speeds at which a hard driver would go. */
  readonly pace: number;
  /** Whether the next gate is the finish, and nothing after it matters. */
  readonly isDashing: boolean;
}

/** Units ahead that a car at rest aims. */
const NEAREST_AIM = 12;
/** Units a second below which a car makes straight for the line's own place in a gate. */
const CAREFUL_SPEED = 90;
/** Units a second: enough to nudge a parked car aside. */
const CRAWL = 35;
/** Units a second up to which any driver uses all of its engine, as it may be pushing something. */
const SETTING_OFF = 18;
/** Units a second that a car must be free to gain, or it is being held up. */
const HELD_UP = 10;

/** How far the middle of an arc is from its chord, as a share of how far its tangent ends from the aim. */
const BULGE = 0.25;

const bulge = new Direction();
const aim = new Aim();

/** A driver's picture of its own car following a line. */
export class Pursuit extends Motion {
  /** As in `Navigator`. */
  point = 0;
  leg = 0;
  /** Units along the line. */
  travelled = 0;
  /** The speed above which it would run into the car ahead. */
  blockedSpeed = Infinity;
  /** Whether that car held it back, when it last chose its controls. */
  isHeldUp = false;

  begin(car: Car, { line, point, leg }: Pick<Navigator, 'line' | 'point' | 'leg'>): void {
    this.copy(car);
    this.point = point;
    this.leg = leg;
    this.findPlace(line);
  }

  /** Sets the controls for a point ahead on the line, and for the speed that is wanted there. */
  steerFor(intent: Intent, situation: Situation, room?: ElbowRoom): void {
    const { dynamics, period, limits, pace, manner } = situation;
    const { line } = situation.navigator;
    const { speed } = this;
    this.surface = situation.course.surfaces.under(this);
    // A hard lap in slow motion: speeds shrink with the pace, and accelerations with its square.
    const bend = Math.abs(line.curvature[this.point]);
    aim.urge =
      pace < 1 && speed > SETTING_OFF * pace
        ? pace * pace * dynamics.gathering(speed / pace, bend, this.surface)
        : Infinity;
    const isHoming = this.placeAim(intent, line, room);
    aim.sightFrom(this);
    dynamics.steer(this, aim);

    const ahead = Math.min(this.point + 1 + (((speed * period) / STEP) | 0), line.last);
    const limit = limits[ahead] * pace;
    const cautious = Math.max(limit * intent.daring, Math.min(CRAWL, limit));
    const closing = isHoming ? dynamics.closingSpeed(this, aim) : Infinity;
    this.isHeldUp = this.blockedSpeed < Math.min(limit, speed + HELD_UP);
    aim.speed = Math.min(cautious, situation.topSpeed, closing, this.blockedSpeed);
    aim.savesSpeed = manner.savesSpeed;
    dynamics.press(this, aim);
  }

  advance({ dynamics, navigator }: Situation): void {
    dynamics.advance(this);
    this.measure();
    this.findPlace(navigator.line);
  }

  private findPlace(line: Line): void {
    const point = pointPassed(line, this.point, this);
    const beyond =
      (this.x - line.x[point]) * line.alongX[point] + (this.y - line.y[point]) * line.alongY[point];
    this.point = point;
    this.travelled = line.travelled[point] + Math.min(beyond, 1.5 * STEP);
  }

  /** True if the aim is the gate itself, which the car would otherwise miss. */
  private placeAim(intent: Intent, line: Line, room?: ElbowRoom): boolean {
    const { travelled, last } = line;
    const from = Math.max(this.travelled, this.point > 0 ? travelled[this.point] : -Infinity);
    const wanted = from + NEAREST_AIM + this.speed * intent.foresight;
    let i = Math.min(this.point, last - 1);
    while (i < last - 1 && travelled[i + 1] < wanted) i++;
    const share = clamp((wanted - travelled[i]) / (travelled[i + 1] - travelled[i] + 1e-9), 0, 1);
    const free = room ? clamp(intent.offset, room.least, room.most) : intent.offset;
    // The road widens again past a gate, but the car has yet to get through it.
    const gate = Math.min(i, line.anchors[this.leg] ?? i);
    const least = -Math.min(line.roomLeft[i], line.roomLeft[gate]);
    const offset = clamp(free, least, Math.min(line.roomRight[i], line.roomRight[gate]));
    aim.x = line.x[i] + (line.x[i + 1] - line.x[i]) * share - line.alongY[i] * offset;
    aim.y = line.y[i] + (line.y[i + 1] - line.y[i]) * share + line.alongX[i] * offset;
    if (this.leg >= line.anchors.length) return false;
    const anchor = line.anchors[this.leg];
    if (i < anchor || this.arcEnters(line.cores[this.leg])) return false;
    const aside = this.speed > CAREFUL_SPEED ? offset : 0;
    aim.x = line.x[anchor] - line.alongY[anchor] * aside;
    aim.y = line.y[anchor] + line.alongX[anchor] * aside;
    return true;
  }

  /** A fast car's arc to the aim lies between its present way and the straight line, which a slow one takes. */
  private arcEnters(gate: Rect): boolean {
    if (this.speed <= CAREFUL_SPEED) return segmentEntry(gate, this, aim, 0) >= 0;
    const [dx, dy] = [aim.x - this.x, aim.y - this.y];
    const time = length(dx, dy) / this.speed;
    bulge.x = this.x + dx / 2 + BULGE * (this.vx * time - dx);
    bulge.y = this.y + dy / 2 + BULGE * (this.vy * time - dy);
    return segmentEntry(gate, this, bulge, 0) >= 0 || segmentEntry(gate, bulge, aim, 0) >= 0;
  }
}
