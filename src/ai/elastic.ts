// Relaxes a way through the gates like a springy rod under tension: it bends as little as it can,
// stays short, keeps off the walls and stays threaded through every gate.

import { distance, nearestIn, type Point, type Rect, turned } from '../sim/geometry.ts';
import { clamp, Direction, length, lerp } from '../sim/maths.ts';
import { clearanceAt, type Walls } from '../sim/walls.ts';
import { type Lane, lanesOf } from './lanes.ts';
import type { Polyline } from './polyline.ts';

/** Units between points, roughly. No wall fits between two points that keep their distance. */
export const STEP = 10;
/** Units that the rod keeps from walls and from the sides of gates, where there is room. */
const WALL_MARGIN = 17;
const GATE_MARGIN = 5;
/** Units of wall margin beyond a lane's own, and by which a margin changes from point to point. */
const LANE_SLACK = 1;
const MARGIN_TAPER = 1;
/** Units: the radius at which a bend costs as much as its length. */
const EASY_RADIUS = 120;

// Together these stay under the stiffness at which the steps would overshoot and grow.
const BEND_GAIN = STEP / 28;
const PUSH_GAIN = 0.4;
const LANE_GAIN = 0.1;
const SPACING_GAIN = 0.2;
const MOMENTUM = 0.98;
/** Units a step, so that no point jumps into a wall. */
const MAX_MOVE = 1.5;
const STEPS_PER_ROUND = 60;

const probe = new Direction();
const nearest = new Direction();

/** Each leg starts where the one before it ends, and ends in its gate. */
export function relax(
  walls: Walls,
  legs: Point[][],
  gates: Rect[],
  rounds: number,
  keepsRight: boolean,
): Polyline {
  let polyline = spaceEvenly(legs);
  // Lanes are marked once, after the first smoothing; marks that followed the rod would drive it on.
  let marked = polyline;
  let marks: (Lane | undefined)[] = [];
  for (let round = 0; round < rounds; round++) {
    if (keepsRight && round === 1)
      [marked, marks] = [
        { ...polyline, x: polyline.x.slice(), y: polyline.y.slice() },
        lanesOf(walls, polyline),
      ];
    const lanes = marks.length > 0 ? matchPoints(polyline, marked).map((i) => marks[i]) : [];
    settleRod(walls, polyline, gates, lanes);
    polyline = spaceEvenly(legsOf(polyline));
  }
  return polyline;
}

/** For each point of a rod, the nearest at about the same stage of an earlier form of it. */
function matchPoints({ x, y, anchors }: Polyline, earlier: Polyline): number[] {
  const matches = [0];
  anchors.forEach((last, leg) => {
    let at = earlier.anchors[leg - 1] ?? 0;
    for (let i = matches.length; i <= last; i++) {
      const gapTo = (j: number): number => length(earlier.x[j] - x[i], earlier.y[j] - y[i]);
      while (at < earlier.anchors[leg] && gapTo(at + 1) <= gapTo(at)) at++;
      matches.push(at);
    }
  });
  return matches;
}

/** Units that each point keeps from walls: less in a lane, or near a gate that hugs a wall. */
function marginsOf(
  walls: Walls,
  { x, anchors }: Polyline,
  cores: Rect[],
  lanes: (Lane | undefined)[],
): Float64Array {
  const roomAt = (atX: number, atY: number): number => clearanceAt(walls, atX, atY, WALL_MARGIN);
  const margins = x.map((_, i) => {
    const lane = lanes[i];
    return lane ? roomAt(lane.x, lane.y) + LANE_SLACK : WALL_MARGIN;
  });
  cores.forEach((core, leg) => {
    const rooms = [0, 0.5, 1].flatMap((across) =>
      [0, 0.5, 1].map((down) => {
        const place = turned(core, { x: core.x + across * core.w, y: core.y + down * core.h });
        return roomAt(place.x, place.y);
      }),
    );
    margins[anchors[leg]] = Math.max(...rooms);
  });
  for (let i = 1; i < x.length; i++)
    margins[i] = Math.min(margins[i], margins[i - 1] + MARGIN_TAPER, WALL_MARGIN);
  for (let i = x.length - 2; i >= 0; i--)
    margins[i] = Math.min(margins[i], margins[i + 1] + MARGIN_TAPER);
  return margins;
}

/** The middle of a gate, up to `margin` in from each side. */
export function coreOf({ x, y, w, h, angle }: Rect, margin: number): Rect {
  const across = Math.min(margin, 0.4 * w);
  const down = Math.min(margin, 0.4 * h);
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down, angle };
}

function legsOf({ x, y, anchors }: Polyline): Point[][] {
  return anchors.map((last, leg) => {
    const points: Point[] = [];
    for (let i = anchors[leg - 1] ?? 0; i <= last; i++) points.push({ x: x[i], y: y[i] });
    return points;
  });
}

function spaceEvenly(legs: Point[][]): Polyline {
  const x = [legs[0][0].x];
  const y = [legs[0][0].y];
  const anchors = legs.map((leg) => {
    const spans = leg.slice(1).map((point, i) => distance(leg[i], point));
    const total = spans.reduce((sum, span) => sum + span, 0);
    const count = Math.max(1, Math.round(total / STEP));
    let at = 0;
    let behind = 0;
    for (let i = 1; i <= count; i++) {
      const wanted = (total * i) / count;
      while (at < spans.length - 1 && behind + spans[at] < wanted) behind += spans[at++];
      const share = spans[at] > 0 ? (wanted - behind) / spans[at] : 0;
      x.push(lerp(leg[at].x, leg[at + 1].x, share));
      y.push(lerp(leg[at].y, leg[at + 1].y, share));
    }
    return x.length - 1;
  });
  return { x: Float64Array.from(x), y: Float64Array.from(y), anchors };
}

/** Descends the rod's energy with momentum (Nesterov's method). The first point stays put. */
function settleRod(
  walls: Walls,
  polyline: Polyline,
  gates: Rect[],
  lanes: (Lane | undefined)[],
): void {
  const { x, y, anchors } = polyline;
  const [forceX, forceY, speedX, speedY, alongX, alongY, spans] = Array.from(
    { length: 7 },
    () => new Float64Array(x.length),
  );
  const cores = gates.map((gate) => coreOf(gate, GATE_MARGIN));
  const margins = marginsOf(walls, polyline, cores, lanes);
  const bounds = gates.map((gate) => coreOf(gate, 1));
  const last = x.length - 1;
  const pull = (BEND_GAIN * STEP * STEP) / (2 * EASY_RADIUS * EASY_RADIUS);
  for (let step = 0; step < STEPS_PER_ROUND; step++) {
    for (let i = 0; i < last; i++) {
      spans[i] = length(x[i + 1] - x[i], y[i + 1] - y[i]) + 1e-9;
      alongX[i] = (x[i + 1] - x[i]) / spans[i];
      alongY[i] = (y[i + 1] - y[i]) / spans[i];
    }
    for (let i = 0; i <= last; i++) {
      pushFromWalls(walls, polyline, i, margins[i], forceX, forceY);
      const lane = lanes[i];
      if (!lane) continue;
      const stray = Math.max(0, (lane.x - x[i]) * lane.rightX + (lane.y - y[i]) * lane.rightY);
      forceX[i] += LANE_GAIN * stray * lane.rightX;
      forceY[i] += LANE_GAIN * stray * lane.rightY;
    }
    for (let i = 0; i < last; i++) {
      const before = Math.max(i - 1, 0);
      const after = Math.min(i + 1, last - 1);
      const turn = turnBetween(alongX, alongY, i, after) - turnBetween(alongX, alongY, before, i);
      const twist = BEND_GAIN * turn * Math.min(1, spans[i] / STEP);

      const fx = -alongY[i] * twist - alongX[i] * pull;
      const fy = alongX[i] * twist - alongY[i] * pull;
      const slide = (SPACING_GAIN * (spans[i] - spans[before])) / 2;
      forceX[i] += slide * (alongX[i] + alongX[before]) - fx;
      forceY[i] += slide * (alongY[i] + alongY[before]) - fy;
      forceX[i + 1] += fx;
      forceY[i + 1] += fy;
    }
    anchors.forEach((i, leg) => {
      nearestIn(cores[leg], x[i], y[i], nearest);
      forceX[i] += PUSH_GAIN * (nearest.x - x[i]);
      forceY[i] += PUSH_GAIN * (nearest.y - y[i]);
    });
    for (let i = 1; i <= last; i++) {
      speedX[i] = clamp(MOMENTUM * speedX[i] + forceX[i], -MAX_MOVE, MAX_MOVE);
      speedY[i] = clamp(MOMENTUM * speedY[i] + forceY[i], -MAX_MOVE, MAX_MOVE);
      x[i] += clamp(MOMENTUM * speedX[i] + forceX[i], -MAX_MOVE, MAX_MOVE);
      y[i] += clamp(MOMENTUM * speedY[i] + forceY[i], -MAX_MOVE, MAX_MOVE);
    }
    anchors.forEach((i, leg) => {
      ({ x: x[i], y: y[i] } = nearestIn(bounds[leg], x[i], y[i], nearest));
    });
  }
}

/** About the angle between two segments. It keeps growing past a right angle, so a fold opens. */
function turnBetween(alongX: Float64Array, alongY: Float64Array, from: number, to: number): number {
  const sine = alongX[from] * alongY[to] - alongY[from] * alongX[to];
  const cosine = alongX[from] * alongX[to] + alongY[from] * alongY[to];
  return cosine > 0 ? sine : (sine > 0 ? 1 : -1) * (1 - cosine);
}

/** Only the strongest push each way counts, so that many abutting rects act as one wall. */
function pushFromWalls(
  walls: Walls,
  { x, y }: Polyline,
  i: number,
  margin: number,
  forceX: Float64Array,
  forceY: Float64Array,
): void {
  let left = 0;
  let right = 0;
  let up = 0;
  let down = 0;
  probe.x = x[i];
  probe.y = y[i];
  for (let found = walls.facingAround(probe, WALL_MARGIN) - 1; found >= 0; found--) {
    nearestIn(walls.rects[walls.found[found]], x[i], y[i], nearest);
    const dx = x[i] - nearest.x;
    const dy = y[i] - nearest.y;
    const gap = length(dx, dy);
    if (gap === 0 || gap >= margin) continue;
    const push = (PUSH_GAIN * (margin - gap)) / gap;
    left = Math.min(left, dx * push);
    right = Math.max(right, dx * push);
    up = Math.min(up, dy * push);
    down = Math.max(down, dy * push);
  }
  forceX[i] = left + right;
  forceY[i] = up + down;
}
