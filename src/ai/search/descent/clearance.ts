// How far a drive could move to each side before it met a wall or slower ground, or missed a gate.

import type { Pose } from '../../../sim/car.ts';
import { cornersOf } from '../../../sim/geometry.ts';
import { length } from '../../../sim/maths.ts';
import { createPush, findPushOut } from '../../../sim/push-out.ts';
import type { Rigging } from '../../../sim/two-axle/rigging.ts';
import type { Rig } from '../rig.ts';
import { GATES, HEADING, type Trace, VX, VY, X, Y } from '../trace.ts';

/** Units to the left and right at a row. One is negative where the drive is just over an edge. */
export interface Clearance {
  row: number;
  left: number;
  right: number;
}

const TICKS_BETWEEN_LOOKS = 4;
/** Units: how far it looks, in what steps, and how many times it then halves the step. */
const REACH = 30;
const STEP = 6;
const HALVINGS = 6;
/** Units. A drive that is further than this into slower ground means to be there. */
const BRUSH = 5;
/** Looks before and after such a crossing in which that ground is no edge. */
const APPROACH = 6;
/** Units a second at which a ground's drag is weighed against its grip. */
const WEIGHING_SPEED = 200;
/** Rows to either side of a gate's passing that may be level with its corners. */
const GATE_ROWS = 30;

const pose: Pose = { x: 0.5, y: 0.5, heading: 0.5 };
const push = createPush();

/** In the order of their rows. */
export function clearancesAlong(guide: Trace, rig: Rig, rigging: Rigging): Clearance[] {
  const { surfaces, walls } = rig.world.course;
  const qualityAt = (row: number, aside: number): number => {
    const { grip, drag } = rigging.footingOn(surfaces.under(poseBeside(guide, row, aside)));
    return grip - WEIGHING_SPEED * drag;
  };
  const rows: number[] = [];
  for (let row = TICKS_BETWEEN_LOOKS; row < guide.ticks; row += TICKS_BETWEEN_LOOKS) rows.push(row);
  const bestNear = rows.map((row) =>
    Math.max(qualityAt(row, -BRUSH), qualityAt(row, 0), qualityAt(row, BRUSH)),
  );
  const clearances = rows.map((row, look): Clearance => {
    const least = Math.min(...bestNear.slice(Math.max(0, look - APPROACH), look + APPROACH + 1));
    const isOpen = (aside: number): boolean =>
      qualityAt(row, aside) >= least && findPushOut(walls, pose, 0, push) === 'free';
    const inside = [0, -BRUSH, BRUSH].find(isOpen);
    if (inside === undefined) return { row, left: Infinity, right: Infinity };
    return { row, left: -edgeFrom(inside, -STEP, isOpen), right: edgeFrom(inside, STEP, isOpen) };
  });
  return [...clearances, ...gateClearances(guide, rig)].sort((a, b) => a.row - b.row);
}

function edgeFrom(inside: number, step: number, isOpen: (aside: number) => boolean): number {
  let open = inside;
  for (; isOpen(open + step); open += step)
    if (Math.abs(open + step) >= REACH) return step * Infinity;
  for (let halving = 0, half = step / 2; halving < HALVINGS; halving++, half /= 2) {
    if (isOpen(open + half)) open += half;
  }
  return open;
}

/** The path must stay to the left of each gate's rightmost corner, and to the right of its leftmost. */
function* gateClearances(guide: Trace, rig: Rig): Generator<Clearance> {
  const { checkpoints } = rig.task.track;
  for (let passing = 1; passing <= guide.ticks; passing++) {
    for (let gate = guide.at(passing - 1, GATES); gate < guide.at(passing, GATES); gate++) {
      const corners = cornersOf(checkpoints[gate % checkpoints.length])
        .map(({ x, y }) => besidePath(guide, passing, x, y))
        .sort((a, b) => a.aside - b.aside);
      const [leftmost, rightmost] = [corners[0], corners[3]];
      if (-leftmost.aside < REACH)
        yield { row: leftmost.row, left: -leftmost.aside, right: Infinity };
      if (rightmost.aside < REACH)
        yield { row: rightmost.row, left: Infinity, right: rightmost.aside };
    }
  }
}

function besidePath(
  guide: Trace,
  near: number,
  x: number,
  y: number,
): { row: number; aside: number } {
  let [row, nearest] = [near, Infinity];
  for (
    let at = Math.max(1, near - GATE_ROWS);
    at <= Math.min(near + GATE_ROWS, guide.ticks);
    at++
  ) {
    const gap = length(x - guide.at(at, X), y - guide.at(at, Y));
    if (gap < nearest) [row, nearest] = [at, gap];
  }
  const [vx, vy] = [guide.at(row, VX), guide.at(row, VY)];
  const aside =
    ((y - guide.at(row, Y)) * vx - (x - guide.at(row, X)) * vy) / (length(vx, vy) + 1e-9);
  return { row, aside };
}

/** It lasts until the next call. */
function poseBeside(guide: Trace, row: number, aside: number): Pose {
  const vx = guide.at(row, VX);
  const vy = guide.at(row, VY);
  const share = aside / (Math.sqrt(vx * vx + vy * vy) + 1e-9);
  pose.x = guide.at(row, X) - vy * share;
  pose.y = guide.at(row, Y) + vx * share;
  pose.heading = guide.at(row, HEADING);
  return pose;
}
