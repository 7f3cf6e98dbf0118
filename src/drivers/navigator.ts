import { type Car, HALF_WIDTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distanceToRect } from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import { hasClearLine } from '../sim/walls.ts';
import { STEP } from './elastic.ts';
import type { Line } from './line.ts';
import { legOf, planDetour, type RacingLine } from './racing-line.ts';

/** Units from which a car makes straight for the racing line; a whole grid is within it. */
const JOINING_REACH = 150;
/** Units beyond the usable road at which a car checks that it can still see its line. */
const ASTRAY = 8;
/** Points past a gate at which it counts as missed. */
export const OVERSHOOT = 2;

/** Keeps a car's place on the racing line, or on a detour when it has lost that. */
export class Navigator {
  line: Line;
  /** The last point passed. */
  point = 0;
  /** The leg of `line` whose gate is next. */
  leg = 0;
  /** Times that the car has gone past its next gate. */
  misses = 0;
  private checkpoint = -1;
  /** The car's leg of the racing line when last seen; −1 if it must be found afresh. */
  private racingLeg = -1;

  constructor(
    readonly course: Course,
    readonly racingLine: RacingLine,
  ) {
    this.line = racingLine.line;
  }

  /** For when the car has jumped. */
  forget(): void {
    this.racingLeg = -1;
  }

  follow(car: Car): void {
    if (car.checkpoint !== this.checkpoint) this.misses = 0;
    this.checkpoint = car.checkpoint;
    const racingLeg = legOf(this.course, this.racingLine, car);
    if (racingLeg !== this.racingLeg) {
      const onRacingLine = this.line === this.racingLine.line;
      if (onRacingLine && this.racingLeg >= 0 && racingLeg === this.leg + 1) this.leg++;
      else this.locate(car, racingLeg);
      this.racingLeg = racingLeg;
    }
    this.point = pointPassed(this.line, this.point, car);
    if (this.point >= Math.min(this.line.anchors[this.leg] + OVERSHOOT, this.line.last)) {
      this.misses++;
      this.takeDetour(car);
    } else if (this.isAstray(car) && !this.canSee(car, this.line, this.point + 1)) {
      this.locate(car, racingLeg);
    }
  }

  /** Plans from where the car is, whatever lay between it and its line. */
  takeDetour(car: Car): void {
    this.line = planDetour(this.course, car, car.checkpoint);
    this.point = this.leg = 0;
  }

  private locate(car: Car, leg: number): void {
    const { line } = this.racingLine;
    const { x, y } = line;
    // The car may have entered the last gate well before the leg that leads from it.
    let first = line.anchors[leg - 1] ?? 0;
    const earliest = line.anchors[leg - 2] ?? 0;
    while (first > earliest && distanceToRect(line.gates[leg - 1], x[first], y[first]) < STEP) {
      first--;
    }
    let nearest = -1;
    let nearestGap = JOINING_REACH;
    for (let i = first; i < line.anchors[leg]; i++) {
      const gap = length(x[i] - car.x, y[i] - car.y);
      if (gap < nearestGap) [nearest, nearestGap] = [i, gap];
    }
    if (nearest >= 0 && this.canSee(car, line, nearest + 1)) {
      this.line = line;
      this.point = nearest;
      this.leg = leg;
    } else {
      this.takeDetour(car);
    }
  }

  private isAstray(car: Car): boolean {
    const { line, point } = this;
    const dx = car.x - line.x[point];
    const dy = car.y - line.y[point];
    const aside = dy * line.alongX[point] - dx * line.alongY[point];
    const behind = -(dx * line.alongX[point] + dy * line.alongY[point]);
    const beyondRoad = Math.max(aside - line.roomRight[point], -aside - line.roomLeft[point]);
    return Math.max(beyondRoad, behind - STEP) > ASTRAY;
  }

  private canSee(car: Car, { x, y }: Line, point: number): boolean {
    return hasClearLine(this.course.walls, car, { x: x[point], y: y[point] }, HALF_WIDTH - 1);
  }
}

/** The last point, from `point` on, that something has drawn level with. */
export function pointPassed(line: Line, point: number, at: { x: number; y: number }): number {
  const { x, y, alongX, alongY, last } = line;
  let next = point + 1;
  while (next <= last && (at.x - x[next]) * alongX[next] + (at.y - y[next]) * alongY[next] > 0) {
    next++;
  }
  return next - 1;
}
