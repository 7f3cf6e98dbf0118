import { type Car, HALF_LENGTH, HALF_WIDTH } from '../sim/car.ts';
import { clamp, Direction, length } from '../sim/maths.ts';
import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { dynamicsOf } from './dynamics/dynamics-of.ts';
import { followingSpeed } from './elbow-room.ts';
import { pointPassed } from './navigator.ts';
import type { Pursuit, Situation } from './pursuit.ts';
import { legOf } from './racing-line.ts';

/** Seconds for which another car's way can be guessed. */
const HORIZON = 1;
const MAX_STEPS = 24;
/** The nearest few are all that matter. */
const MAX_CARS = 4;
/** Units of air that a driver likes round its car. */
const MARGIN = 5;
/** Units a step of closing speed that a mere touch counts as. */
const LEANING = 4;
/** A car follows the line if within these units of it, and the cosine of their angle is this. */
const ON_LINE = 40;
const ALIGNED = 0.85;
const REACH = 2 * HALF_LENGTH + MARGIN + 2;

/** Seconds for which a car is expected to go on gathering or shedding speed as it has been. */
const SURGE_TIME = 0.5;

const facing = new Direction();

/** Where the cars near a driver will be, if each keeps its speed and its turn or its line. */
export class Traffic {
  /** Whether one of them is coming the other way. */
  hasOncoming = false;
  private count = 0;
  private steps = 0;
  private period = 0;
  /** For each car and step: x, y, and the unit vector along its heading. */
  private readonly forecast = new Float64Array(MAX_CARS * (MAX_STEPS + 1) * 4);
  /** For each car, where it was as seen from the driver's, a step ago. */
  private readonly offsets = new Float64Array(MAX_CARS * 2);
  /** For each car in the race, the point of the racing line at which it was last seen. */
  private readonly places: number[] = [];
  /** For each car in the race, its speed when last seen; and the tick of that. */
  private readonly speeds: number[] = [];
  private lastTick = 0;
  private readonly watched = new Int32Array(MAX_CARS);
  private readonly ranges = new Float64Array(MAX_CARS);

  get isClear(): boolean {
    return this.count === 0;
  }

  watch({ state: { cars, tick }, vehicles, tunings }: World, own: Car, situation: Situation): void {
    this.count = 0;
    this.hasOncoming = false;
    this.period = situation.period;
    this.steps = Math.min(MAX_STEPS, Math.round(HORIZON / situation.period));
    const speed = length(own.vx, own.vy);
    for (let index = 0; index < cars.length; index++) {
      const other = cars[index];
      if (other === own) continue;
      const dx = other.x - own.x;
      const dy = other.y - own.y;
      // Keeping clear is the duty of the car behind.
      if (dx * own.vx + dy * own.vy < -1.5 * HALF_LENGTH * speed) continue;
      const range = length(dx, dy) - HORIZON * length(other.vx - own.vx, other.vy - own.vy);
      if (range > 2 * REACH) continue;
      this.keepIfNear(index, length(dx, dy));
      const together = own.vx * other.vx + own.vy * other.vy;
      if (together < -0.7 * speed * length(other.vx, other.vy)) this.hasOncoming = true;
    }
    for (let slot = 0; slot < this.count; slot++) {
      const index = this.watched[slot];
      const other = cars[index];
      // The slip of a car that is being followed says more about its next second than the line does.
      const isFollowed = own.vx * other.vx + own.vy * other.vy > 0;
      if (isFollowed || !this.predictOnLine(slot, index, other, situation)) {
        const rate = dynamicsOf(vehicles[index], tunings[index]).turnOf(other);
        const now = length(other.vx, other.vy);
        const surge = (now - (this.speeds[index] ?? now)) / ((tick - this.lastTick) * DT + 1e-9);
        this.predict(slot, other, rate * situation.period, surge, situation.period);
      }
    }
    for (let index = 0; index < cars.length; index++)
      this.speeds[index] = length(cars[index].vx, cars[index].vy);
    this.lastTick = tick;
  }

  /** Call for steps 0, 1, 2… in turn. How hard and deep the car runs into others in that step. */
  riskAt(step: number, own: Pursuit): number {
    own.blockedSpeed = Infinity;
    if (step > this.steps) return 0;
    const { forecast, offsets } = this;
    let risk = 0;
    const wayX = own.speed > 1 ? own.vx / own.speed : own.facing.x;
    const wayY = own.speed > 1 ? own.vy / own.speed : own.facing.y;
    for (let slot = 0; slot < this.count; slot++) {
      const at = (slot * (MAX_STEPS + 1) + step) * 4;
      const fromX = offsets[2 * slot];
      const fromY = offsets[2 * slot + 1];
      offsets[2 * slot] = forecast[at] - own.x;
      offsets[2 * slot + 1] = forecast[at + 1] - own.y;
      const ahead = offsets[2 * slot] * wayX + offsets[2 * slot + 1] * wayY;
      const aside = offsets[2 * slot + 1] * wayX - offsets[2 * slot] * wayY;
      if (ahead > HALF_LENGTH && Math.abs(aside) < 2 * HALF_WIDTH && step < this.steps) {
        const onward =
          (forecast[at + 4] - forecast[at]) * wayX + (forecast[at + 5] - forecast[at + 1]) * wayY;
        if (onward >= 0)
          own.blockedSpeed = Math.min(
            own.blockedSpeed,
            followingSpeed(ahead, onward / this.period),
          );
      }
      if (step === 0) continue;
      const moveX = offsets[2 * slot] - fromX;
      const moveY = offsets[2 * slot + 1] - fromY;
      const moved = moveX * moveX + moveY * moveY + 1e-9;
      const nearest = clamp(-(fromX * moveX + fromY * moveY) / moved, 0.3, 1);
      const dx = fromX + moveX * nearest;
      const dy = fromY + moveY * nearest;
      if (dx * dx + dy * dy > REACH * REACH) continue;
      const { x: fx, y: fy } = own.facing;
      const parallel = Math.abs(fx * forecast[at + 2] + fy * forecast[at + 3]);
      const crossed = Math.abs(fx * forecast[at + 3] - fy * forecast[at + 2]);
      const touchAhead = HALF_LENGTH * (1 + parallel) + HALF_WIDTH * crossed;
      const touchAside = HALF_WIDTH * (1 + parallel) + HALF_LENGTH * crossed;
      const depth =
        MARGIN +
        Math.min(
          touchAhead - Math.abs(dx * fx + dy * fy),
          touchAside - Math.abs(dy * fx - dx * fy),
        );
      if (depth > 0) risk += depth * (LEANING + Math.sqrt(moved)) * (1 - step / (1.5 * this.steps));
    }
    return risk;
  }

  private keepIfNear(index: number, range: number): void {
    const { ranges } = this;
    let slot = this.count;
    if (slot < MAX_CARS) {
      this.count++;
    } else {
      slot = 0;
      for (let i = 1; i < MAX_CARS; i++) if (ranges[i] > ranges[slot]) slot = i;
      if (ranges[slot] <= range) return;
    }
    this.watched[slot] = index;
    ranges[slot] = range;
  }

  /** False if the car is not following the racing line. */
  private predictOnLine(slot: number, index: number, car: Car, situation: Situation): boolean {
    const { racingLine, course } = situation.navigator;
    if (!racingLine) return false;
    const { line } = racingLine;
    const { x, y, alongX, alongY, travelled, anchors } = line;
    const leg = legOf(course, racingLine, car);
    const first = anchors[leg - 1] ?? 0;
    const seen = this.places[index] ?? first;
    let i = pointPassed(line, seen < first || seen > anchors[leg] ? first : seen, car);
    this.places[index] = i;
    const beyond = (car.x - x[i]) * alongX[i] + (car.y - y[i]) * alongY[i];
    const aside = (car.y - y[i]) * alongX[i] - (car.x - x[i]) * alongY[i];
    const speed = car.vx * alongX[i] + car.vy * alongY[i];
    if (length(beyond, aside) > ON_LINE || speed <= ALIGNED * length(car.vx, car.vy)) return false;
    const { forecast } = this;
    const from = travelled[i] + beyond;
    for (let step = 0; step <= this.steps; step++) {
      const reached = from + speed * step * situation.period;
      while (i < line.last && travelled[i + 1] < reached) i++;
      const at = (slot * (MAX_STEPS + 1) + step) * 4;
      forecast[at] = x[i] + alongX[i] * (reached - travelled[i]) - alongY[i] * aside;
      forecast[at + 1] = y[i] + alongY[i] * (reached - travelled[i]) + alongX[i] * aside;
      forecast[at + 2] = alongX[i];
      forecast[at + 3] = alongY[i];
    }
    return true;
  }

  /** Turning by the same angle at each step. */
  private predict(slot: number, car: Car, sine: number, surge: number, period: number): void {
    const { forecast } = this;
    let { x, y, vx, vy } = car;
    let { x: fx, y: fy } = facing.face(car);
    const cosine = Math.sqrt(Math.max(0, 1 - sine * sine));
    for (let step = 0; step <= this.steps; step++) {
      const at = (slot * (MAX_STEPS + 1) + step) * 4;
      forecast[at] = x;
      forecast[at + 1] = y;
      forecast[at + 2] = fx;
      forecast[at + 3] = fy;
      const gain = step * period < SURGE_TIME ? (surge * period) / (length(vx, vy) + 1) : 0;
      const growth = clamp(1 + gain, 0, 2);
      const nextVx = (vx * cosine - vy * sine) * growth;
      const nextVy = (vy * cosine + vx * sine) * growth;
      const nextFx = fx * cosine - fy * sine;
      x += ((vx + nextVx) * period) / 2;
      y += ((vy + nextVy) * period) / 2;
      vx = nextVx;
      vy = nextVy;
      fy = fy * cosine + fx * sine;
      fx = nextFx;
    }
  }
}
