import { distance, type Point } from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import { clearanceAt, hasClearLine, type Walls } from '../sim/walls.ts';
import type { Polyline } from './polyline.ts';

/** A mark on a two-way road. Traffic in one direction passes on it or to its right. */
export interface Lane extends Point {
  /** The unit vector to that traffic's right. */
  rightX: number;
  rightY: number;
}

/** Units between the two directions, where there is room. */
const SEPARATION = 26;
/** Units that a lane keeps from walls. */
const KERB = 8;
/** Points on each side of a gate that have no lane, as the gate decides where they go. */
const GATE_POINTS = 6;
/** More than the cells in a row of the largest ground. */
const ROW = 1024;

/** For each point of a rod, its lane if another stretch runs against it on the same road. */
export function lanesOf(walls: Walls, polyline: Polyline): (Lane | undefined)[] {
  const points = Array.from(polyline.x, (_, i) => markAt(polyline, i));
  const cells = new Map<number, Lane[]>();
  for (const point of points) {
    const cell = cells.get(cellOf(point)) ?? [];
    cells.set(cellOf(point), cell);
    cell.push(point);
  }
  const lanes = points.map((point) => {
    let [opposite, nearest]: [Lane | undefined, number] = [undefined, SEPARATION];
    for (let around = 0; around < 9; around++) {
      const cell = cellOf(point) + (around % 3) - 1 + ROW * (Math.floor(around / 3) - 1);
      for (const other of cells.get(cell) ?? []) {
        if (point.rightX * other.rightX + point.rightY * other.rightY > -0.7) continue;
        const gap = distance(point, other);
        if (gap < nearest && hasClearLine(walls, point, other, 0))
          [opposite, nearest] = [other, gap];
      }
    }
    return opposite && moveOver(walls, point, opposite);
  });
  for (const i of polyline.anchors)
    lanes.fill(undefined, Math.max(0, i - GATE_POINTS), i + GATE_POINTS + 1);
  return lanes;
}

function markAt({ x, y }: Polyline, i: number): Lane {
  const [before, after] = [Math.max(i - 2, 0), Math.min(i + 2, x.length - 1)];
  const [dx, dy] = [x[after] - x[before], y[after] - y[before]];
  const span = length(dx, dy) + 1e-9;
  return { x: x[i], y: y[i], rightX: -dy / span, rightY: dx / span };
}

function cellOf({ x, y }: Point): number {
  return Math.floor(x / SEPARATION) + ROW * Math.floor(y / SEPARATION);
}

function moveOver(walls: Walls, { x, y, rightX, rightY }: Lane, opposite: Point): Lane {
  const apart = (x - opposite.x) * rightX + (y - opposite.y) * rightY;
  for (let moved = 0; moved < (SEPARATION - apart) / 2; moved++) {
    if (clearanceAt(walls, x + rightX, y + rightY, KERB) < KERB) break;
    x += rightX;
    y += rightY;
  }
  return { x, y, rightX, rightY };
}
