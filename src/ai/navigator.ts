import { type Car, HALF_WIDTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { distanceToRect, type Point } from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import { hasClearLine } from '../sim/walls.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { STEP } from './elastic.ts';
import type { Line } from './line.ts';
import { legOf, planDetour, planStretch, type RacingLine, racingLineOf } from './racing-line.ts';

/** Units from which a car makes straight for the racing line; a whole grid is within it. */
const JOINING_REACH = 150;
/** Units beyond the usable road at which a car checks that it can still see its line. */
const ASTRAY = 8;
/** Points past a gate at which it counts as missed. */
export const OVERSHOOT = 2;
/** Units of line that a car wants ahead of it, to brake in. */
const LOOK_AHEAD = 1000;
/** Points behind the car from which its next stretch begins, so that it joins with no kink. */
const OVERLAP = 15;

/** Keeps a car's place on the racing line, on a detour, or on its own stretch of a long lap. */
export class Navigator {
  readonly racingLine: RacingLine | undefined;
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
    private readonly inCompany: boolean,
    car: Car,
    dynamics?: Dynamics,
  ) {
    this.racingLine = racingLineOf(course, inCompany, dynamics);
    this.line = this.racingLine?.line ?? planStretch(course, car, car.checkpoint, inCompany);
    if (!this.racingLine) this.racingLeg = car.checkpoint;
  }

  /** For when the car has jumped. */
  forget(): void {
    this.racingLeg = -1;
  }

  follow(car: Car): void {
    if (car.checkpoint !== this.checkpoint) this.misses = 0;
    this.checkpoint = car.checkpoint;
    const { course, racingLine } = this;
    const racingLeg = racingLine ? legOf(course, racingLine, car) : car.checkpoint;
    if (racingLeg !== this.racingLeg) {
      if (this.leadsOnTo(racingLeg)) this.leg++;
      else this.locate(car, racingLeg);
      this.racingLeg = racingLeg;
    }
    this.point = pointPassed(this.line, this.point, car);
    const { line, point, leg } = this;
    if (leg < line.anchors.length && point >= Math.min(line.anchors[leg] + OVERSHOOT, line.last)) {
      this.misses++;
      this.takeDetour(car);
    } else if (this.isAstray(car) && !this.canSee(car, line, Math.min(point + 1, line.last))) {
      this.locate(car, racingLeg);
    } else if (line.isCutShort && line.travelled[line.last] - line.travelled[point] < LOOK_AHEAD) {
      const from = Math.min(point, Math.max(point - OVERLAP, line.anchors[leg - 1] ?? 0));
      this.takeStretch(car, { x: line.x[from], y: line.y[from] });
    }
  }

  /** Plans from where the car is, whatever lay between it and its line. */
  takeDetour(car: Car): void {
    this.line = planDetour(this.course, car, car.checkpoint);
    this.point = this.leg = 0;
  }

  private takeStretch(car: Car, from: Point): void {
    this.line = planStretch(this.course, from, car.checkpoint, this.inCompany);
    this.leg = 0;
    this.point = Math.min(pointPassed(this.line, 0, car), this.line.last - 1);
  }

  /** Whether the line's next leg is the one wanted, and shows what comes after its gate. */
  private leadsOnTo(racingLeg: number): boolean {
    const { course, racingLine, line, leg } = this;
    if (this.racingLeg < 0) return false;
    if (racingLine) return line === racingLine.line && racingLeg === leg + 1;
    const isNext = racingLeg === (this.racingLeg + 1) % course.track.checkpoints.length;
    return isNext && leg + (line.isCutShort ? 0 : 2) < line.anchors.length;
  }

  private locate(car: Car, leg: number): void {
    if (!this.racingLine) {
      this.takeStretch(car, car);
      return;
    }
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
