import { HALF_WIDTH } from './car.ts';
import { DistanceField, PLAIN } from './distance-field.ts';
import { centreOf, type Point, type Rect, type Size } from './geometry.ts';
import { Lattice, MAX_CLEARANCE } from './lattice.ts';
import { atan2 } from './maths.ts';
import { clearanceAt, hasClearLine, type Walls } from './walls.ts';

/** Units that a sight line keeps from the walls, where its ends have that much room. */
const SIGHT_MARGIN = 2 * HALF_WIDTH;
/** Nodes taken on trust: any nearer and rounding to the lattice would decide the heading. */
const FIRST_STEPS = 3;

/**
 * The way from anywhere to each gate, found from the rects alone. Recovery turns the car along it,
 * so a change to its answers changes the results of saved drives.
 */
export class Route {
  readonly lattice: Lattice;
  private readonly fields: DistanceField[] = [];

  constructor(
    private readonly walls: Walls,
    size: Size,
    private readonly gates: readonly Rect[],
  ) {
    this.lattice = new Lattice(walls, size);
  }

  /** Units to a gate, with those next to a wall counted up to double; Infinity if out of reach. */
  distanceTo(gate: number, x: number, y: number): number {
    const node = this.lattice.openNodeNear(x, y);
    return node < 0 ? Infinity : this.field(gate).distance(node);
  }

  /** The nodes on the way to a gate; empty if it is out of reach. */
  wayTo(gate: number, from: Point): Point[] {
    return [...this.walk(gate, from)];
  }

  /** Radians: at the gate's centre if it is in sight, or else at the furthest of the way that is. */
  headingTo(gate: number, from: Point): number {
    let target = centreOf(this.gates[gate]);
    if (!this.isInSight(from, target)) {
      let steps = 0;
      for (const point of this.walk(gate, from)) {
        if (steps++ >= FIRST_STEPS && !this.isInSight(from, point)) break;
        target = point;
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
    if (this.distanceTo(gate, from.x, from.y) === Infinity) return;
    const field = this.field(gate);
    for (let node = this.lattice.openNodeNear(from.x, from.y); node >= 0; node = field.next(node)) {
      yield this.lattice.pointOf(node);
    }
  }

  private field(gate: number): DistanceField {
    this.fields[gate] ??= this.createField(gate);
    return this.fields[gate];
  }

  private createField(gate: number): DistanceField {
    const { lattice, gates } = this;
    const previous = centreOf(gates[(gate + gates.length - 1) % gates.length]);
    const weight = (node: number): number => {
      const closeness = (MAX_CLEARANCE - lattice.clearance(node)) / (MAX_CLEARANCE - HALF_WIDTH);
      return PLAIN + Math.round(PLAIN * closeness * closeness);
    };
    return new DistanceField(lattice, gates[gate], lattice.nodeAt(previous.x, previous.y), weight);
  }
}
