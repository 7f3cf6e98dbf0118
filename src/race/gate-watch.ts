import { type Car, HALF_WIDTH } from '../sim/car.ts';
import type { Course } from '../sim/course.ts';
import { centreOf, distanceToRect, nearestIn } from '../sim/geometry.ts';
import { cos, sin } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import { hasClearLine } from '../sim/walls.ts';
import type { World } from '../sim/world.ts';

export type Miss =
  /** `side` is the side of the car that the gate went by on; `gap` is in units. */
  | { kind: 'clipped' | 'missed'; gate: number; side: 'left' | 'right'; gap: number }
  | { kind: 'wrong way'; gate: number };

/** Units that the gap must grow again before the car counts as past the gate. */
const RECEDING = 3;
/** Passing further off than this share of the leg is not an attempt at the gate. */
const ATTEMPT_SHARE = 0.6;
/** Units of route lost before the car counts as going the wrong way, and regained to clear it. */
const WRONG_WAY = 150;
const TURNED_BACK = 25;
/** The route is slower to ask than a rect, and wrong way needs no tick's precision. */
const ROUTE_INTERVAL = 12;

/** Notices when one car goes past its next gate, or away from it. It has no say in the drive. */
export class GateWatch {
  miss: Miss | undefined;
  private gate = -1;
  private legLength = 0;
  private closest = Infinity;
  /** The side that the gate was on at the closest point, if the car was driving by in sight of it. */
  private side: 'left' | 'right' | undefined;
  private shortestRoute = Infinity;
  private longestRoute = 0;

  constructor(private readonly car: number) {}

  afterTick({ state, course }: World): void {
    const car = state.cars[this.car];
    if (course.track.checkpoints.length === 0) return;
    // Past a stage's finish there is no next gate.
    if (car.lap > 0 && isStage(course.track)) {
      this.miss = undefined;
      return;
    }
    if (car.checkpoint !== this.gate || car.heldTicks > 0) this.beginLeg(car, course);
    this.watchPass(car, course);
    if (state.tick % ROUTE_INTERVAL === 0) this.watchRoute(car, course);
  }

  private beginLeg(car: Car, { track }: Course): void {
    this.gate = car.checkpoint;
    this.legLength = distanceToRect(track.checkpoints[this.gate], car.x, car.y);
    this.closest = this.shortestRoute = Infinity;
    this.miss = this.side = undefined;
  }

  private watchPass(car: Car, course: Course): void {
    const gap = distanceToRect(course.track.checkpoints[this.gate], car.x, car.y);
    if (gap < this.closest) {
      this.closest = gap;
      const attempt = gap < Math.max(HALF_WIDTH, ATTEMPT_SHARE * this.legLength);
      this.side = attempt ? sideOfGate(car, course) : undefined;
    } else if (gap > this.closest + RECEDING) {
      if (this.side) {
        const kind = this.closest < HALF_WIDTH ? 'clipped' : 'missed';
        this.miss = { kind, gate: this.gate, side: this.side, gap: this.closest };
      }
      // Following the gap outwards lets a second attempt be judged on its own.
      this.closest = gap - RECEDING;
      this.side = undefined;
    }
  }

  private watchRoute(car: Car, { route }: Course): void {
    const remaining = route.distanceTo(this.gate, car.x, car.y);
    if (remaining === Infinity) return;
    this.shortestRoute = Math.min(this.shortestRoute, remaining);
    if (this.miss?.kind === 'wrong way') {
      this.longestRoute = Math.max(this.longestRoute, remaining);
      if (remaining > this.longestRoute - TURNED_BACK) return;
      this.miss = undefined;
      this.shortestRoute = remaining;
    } else if (!this.miss && remaining > this.shortestRoute + WRONG_WAY) {
      this.miss = { kind: 'wrong way', gate: this.gate };
      this.longestRoute = remaining;
    }
  }
}

const nearestPoint = { x: 0, y: 0 };

/** Undefined unless the gate is beside or behind the moving car, with no wall between. */
function sideOfGate(car: Car, { track, walls }: Course): 'left' | 'right' | undefined {
  const gate = track.checkpoints[car.checkpoint];
  nearestIn(gate, car.x, car.y, nearestPoint);
  const dx = nearestPoint.x - car.x;
  const dy = nearestPoint.y - car.y;
  const ahead = dx * car.vx + dy * car.vy;
  const across = dy * car.vx - dx * car.vy;
  if (ahead >= Math.abs(across) && dx * dx + dy * dy > HALF_WIDTH * HALF_WIDTH) return undefined;
  if (!hasClearLine(walls, car, nearestPoint, 0)) return undefined;
  const centre = centreOf(gate);
  const rightward = (centre.y - car.y) * cos(car.heading) - (centre.x - car.x) * sin(car.heading);
  return rightward > 0 ? 'right' : 'left';
}
