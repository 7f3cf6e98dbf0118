import type { Course } from '../sim/course.ts';
import { contains, type Rect } from '../sim/geometry.ts';
import { atan2, length } from '../sim/maths.ts';
import type { Surface } from '../sim/track.ts';
import { clearanceAt } from '../sim/walls.ts';
import { coreOf } from './elastic.ts';
import type { Polyline } from './polyline.ts';

/** Units to either side of a line that a driver may use. */
export const MAX_OFFSET = 36;
const OFFSET_STEP = 3;
/** Units that a car off the line keeps from walls and from the sides of gates. */
const WALL_MARGIN = 12;
const GATE_MARGIN = 4;
/** Units sideways for each unit along, at which the usable road narrows and widens. */
const TAPER = 0.45;
/** Units by which a driver likes to be inside a gate. */
const SAFE_MARGIN = 2.5;

interface Known {
  /** Units of usable road to the left and right of each point; without it, the walls are asked. */
  room?: number[][];
  /** It ends in a stage's run-out, and nothing comes after it. */
  isOpen?: boolean;
}

/** A way through a run of gates, with what a driver needs to know at each point. */
export class Line {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The index of the point at which each leg ends, in its gate. */
  readonly anchors: readonly number[];
  /** Each leg's gate, less a margin for error. */
  readonly cores: readonly Rect[];
  /** The unit tangent. */
  readonly alongX: Float64Array;
  readonly alongY: Float64Array;
  /** Units from the first point. */
  readonly travelled: Float64Array;
  /** Radians a unit; positive to the right. */
  readonly curvature: Float64Array;
  /** Units of usable road on each side. */
  readonly roomLeft: Float64Array;
  readonly roomRight: Float64Array;
  readonly surfaces: readonly (Surface | undefined)[];
  readonly last: number;
  /** Whether it ends on the way to a gate. */
  readonly isCutShort: boolean;
  /** Whether it was planned along a road, rather than across the ground. */
  readonly isAlongRoad: boolean;

  constructor(
    course: Course,
    { x, y, anchors }: Polyline,
    readonly gates: readonly Rect[],
    { room, isOpen }: Known = {},
  ) {
    this.x = x;
    this.y = y;
    this.anchors = anchors;
    this.last = x.length - 1;
    this.cores = gates.map((gate) => coreOf(gate, SAFE_MARGIN));
    this.alongX = new Float64Array(x.length);
    this.alongY = new Float64Array(x.length);
    this.travelled = new Float64Array(x.length);
    this.curvature = new Float64Array(x.length);
    this.surfaces = Array.from(x, (_, i) => course.surfaces.lastAt(x[i], y[i]));
    this.measureShape();
    this.roomLeft = this.measureRoom(course, -1, room?.[0]);
    this.roomRight = this.measureRoom(course, 1, room?.[1]);
    this.isAlongRoad = room !== undefined;
    this.isCutShort = !isOpen && anchors.at(-1) !== this.last;
  }

  private measureShape(): void {
    const { x, y, last } = this;
    for (let i = 0; i <= last; i++) {
      const before = Math.max(i - 1, 0);
      const after = Math.min(i + 1, last);
      const [inX, inY] = [x[i] - x[before], y[i] - y[before]];
      const [outX, outY] = [x[after] - x[i], y[after] - y[i]];
      const chord = length(inX + outX, inY + outY);
      this.alongX[i] = chord > 0 ? (inX + outX) / chord : 1;
      this.alongY[i] = chord > 0 ? (inY + outY) / chord : 0;
      this.travelled[i] = this.travelled[before] + length(inX, inY);
      const span = Math.max(1, (length(inX, inY) + length(outX, outY)) / 2);
      this.curvature[i] = atan2(inX * outY - inY * outX, inX * outX + inY * outY) / span;
    }
  }

  private measureRoom({ walls }: Course, side: number, known?: number[]): Float64Array {
    const { x, y, alongX, alongY, travelled, last } = this;
    const cores = new Map(this.anchors.map((i, leg) => [i, coreOf(this.gates[leg], GATE_MARGIN)]));
    const room = x.map((_, i) => {
      const core = cores.get(i);
      // Further into a bend than this, a parallel line would fold over.
      const most = Math.min(MAX_OFFSET, 0.5 / Math.max(side * this.curvature[i], 1e-9));
      if (known) return Math.min(most, known[i]);
      let offset = OFFSET_STEP;
      for (; offset <= most; offset += OFFSET_STEP) {
        const atX = x[i] - alongY[i] * side * offset;
        const atY = y[i] + alongX[i] * side * offset;
        if (core && !contains(core, atX, atY)) break;
        if (clearanceAt(walls, atX, atY, WALL_MARGIN) < WALL_MARGIN) break;
      }
      return offset - OFFSET_STEP;
    });
    for (let i = 1; i <= last; i++) {
      room[i] = Math.min(room[i], room[i - 1] + TAPER * (travelled[i] - travelled[i - 1]));
    }
    for (let i = last - 1; i >= 0; i--) {
      room[i] = Math.min(room[i], room[i + 1] + TAPER * (travelled[i + 1] - travelled[i]));
    }
    return room;
  }
}
