import { HALF_WIDTH } from '../sim/car.ts';
import type { Directions } from '../sim/course.ts';
import { centreOf, type Point, type Rect, type Size } from '../sim/geometry.ts';
import { atan2 } from '../sim/maths.ts';
import { clearanceAt, hasClearLine, type Walls } from '../sim/walls.ts';
import { GateFields } from './gate-fields.ts';
import { Lattice } from './lattice.ts';
import { closenessAt, PLAIN, Terrain } from './terrain.ts';

/** Units that a sight line keeps from the walls, where its ends have that much room. */
const SIGHT_MARGIN = 2 * HALF_WIDTH;
/** Nodes taken on trust: any nearer and rounding to the lattice would decide the heading. */
const FIRST_STEPS = 3;
/** The largest ground 24 times: the last, next and following gates of eight cars far apart. */
const FIELD_BYTES = 104e6;

/**
 * The way from anywhere to each gate, found from the rects alone. Recovery turns the car along it,
 * so a change to its answers changes the results of saved drives.
 */
export class Route implements Directions {
  readonly lattice: Lattice;
  readonly fields: GateFields;

  constructor(
    private readonly walls: Walls,
    size: Size,
    private readonly gates: readonly Rect[],
  ) {
    const lattice = new Lattice(walls, size);
    const terrain = new Terrain(lattice, (node) => {
      const closeness = closenessAt(lattice, node);
      return PLAIN + Math.round(PLAIN * closeness * closeness);
    });
    this.lattice = lattice;
    this.fields = new GateFields(terrain, gates, FIELD_BYTES);
  }

  /** Units to a gate, with those next to a wall counted up to double; Infinity if out of reach. */
  distanceTo(gate: number, x: number, y: number): number {
    const node = this.lattice.openNodeNear(x, y);
    return node < 0 ? Infinity : this.fields.of(gate).distance(node);
  }

  /** The nodes searched to find the way to a gate, whatever has been asked before. */
  effortTo(gate: number, from: Point): number {
    const node = this.lattice.openNodeNear(from.x, from.y);
    return node < 0 ? 0 : this.fields.of(gate).effort(node);
  }

  /** The nodes on the way to a gate, or the first `most` of them; empty if it is out of reach. */
  wayTo(gate: number, from: Point, most = Infinity): Point[] {
    const way: Point[] = [];
    for (const point of this.walk(gate, from)) if (way.push(point) >= most) break;
    return way;
  }

  /**
   * Radians: at the gate's centre if it is in sight, or else at the furthest of the way that is,
   * among its first `most` nodes.
   */
  headingTo(gate: number, from: Point, most = Infinity): number {
    let target = centreOf(this.gates[gate]);
    if (!this.isInSight(from, target)) {
      let steps = 0;
      for (const point of this.walk(gate, from)) {
        if (steps++ >= FIRST_STEPS && !this.isInSight(from, point)) break;
        target = point;
        if (steps >= most) break;
      }
    }
    return atan2(target.y - from.y, target.x - from.x);
  }

  /** Whether a car could drive straight from one point to the other. */
  isInSight(from: Point, to: Point): boolean {
    const { walls } = this;
    const roomAtStart = clearanceAt(walls, from.x, from.y, SIGHT_MARGIN);
    const room = clearanceAt(walls, to.x, to.y, roomAtStart);
    return hasClearLine(walls, from, to, 0.9 * Math.max(room, HALF_WIDTH));
  }

  private *walk(gate: number, from: Point): Generator<Point> {
    const first = this.lattice.openNodeNear(from.x, from.y);
    if (first < 0 || this.fields.of(gate).distance(first) === Infinity) return;
    const field = this.fields.of(gate);
    for (let node = first; node >= 0; node = field.next(node)) {
      yield this.lattice.pointOf(node);
    }
  }
}
