// The racing line of a road. Each point only slides across the road, within limits that are known
// beforehand, so no wall is looked up and the work is a small multiple of the road's length.

import type { Course } from '../sim/course.ts';
import { clamp, length, lerp } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import type { RoadRoute } from '../track/road-route.ts';
import { Banded } from './banded.ts';
import { type BendPrices, priceBends } from './bend-prices.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { STEP } from './elastic.ts';
import { Line } from './line.ts';
import { type Margins, type Rung, rungAt, rungsBetween, steerPast } from './road-corridor.ts';

/** For a line for no car in particular, and for one that is fitted to a car. */
const SAFE: Margins = { verge: 3, barrier: 20 };
const CLOSE: Margins = { verge: 2, barrier: 12 };
/** Units more that a car keeps from the edges once it leaves such a line, as it is then less exact. */
const OFF_LINE_MARGIN = 7;
/** Units: the radius at which a bend costs as much as its length, until a car has priced it. */
const EASY_RADIUS = 170;
const TENSION = 1 / (2 * EASY_RADIUS * EASY_RADIUS);

/** The step from which a car prices the rod, and the share of the way to its prices that each step goes. */
const FIRST_PRICING = 4;
const PRICING_SHARE = 0.2;
/** Units a second at which a length costs `TENSION`, and below which it costs no more. */
const USUAL_SPEED = 220;
const SLOWEST_PRICED = 60;
/** Every bend costs something, which keeps the line smooth enough to follow; and none too much. */
const LEAST_COST = 0.12;
const MOST_COST = 100;

/** Stiffness across the road in a bend, which keeps a step from overshooting there. */
const DAMPING = 0.02;
const STEPS = 36;
/** How hard the road's edges push the rod away at first, and the share of that left after each step. */
const FIRST_REPULSION = 1e-2;
const REPULSION_KEPT = 0.78;
/** The most that a point moves in a step: in units, and as a share of the way to an edge. */
const MAX_MOVE = 8;
const MAX_APPROACH = 0.8;
/** Units by which a rung is widened, so that one with no room still has an inside. */
const SLACK = 0.01;

/**
 * From the start through so many gates, and into a stage's run-out: the quickest way for a car, or
 * with none a short and smooth one. Undefined if added walls bar it.
 */
export function planRoadLine(
  course: Course,
  route: RoadRoute,
  gates: number,
  dynamics?: Dynamics,
): Line | undefined {
  const { legs, obstacles } = route;
  const { checkpoints } = course.track;
  const stops = Array.from({ length: gates }, (_, gate) => legs.toGate(gate));
  const isOpen = isStage(course.track);
  if (isOpen) stops.push(legs.line.sections[legs.line.sections.length - 1].distance);
  const margins = dynamics ? CLOSE : SAFE;
  const rungs = [{ ...rungAt(legs, 0, margins), low: 0, high: 0 }];
  const ends = stops.map(
    (to, leg) => rungs.push(...rungsBetween(legs, stops[leg - 1] ?? 0, to, margins)) - 1,
  );
  const isObstructed = checkpoints.some((_, gate) => route.isObstructed(gate));
  if (isObstructed && !steerPast(obstacles, rungs)) return undefined;
  const surfaces = rungs.map(({ x, y }) => course.surfaces.lastAt(x, y));
  const rod = settle(
    rungs,
    dynamics && ((span, bend) => priceBends(span, bend, surfaces, dynamics)),
  );
  const { anchors, room, ...points } = spaceEvenly(rungs, rod, ends);
  const spare = dynamics ? OFF_LINE_MARGIN : 0;
  return new Line(
    course,
    { ...points, anchors: anchors.slice(0, gates) },
    Array.from({ length: gates }, (_, gate) => checkpoints[gate % checkpoints.length]),
    { room: room.map((side) => side.map((each) => Math.max(0, each - spare))), isOpen },
  );
}

/** A rod through the rungs: its offset on each, its points, and the span and direction after each. */
type Rod = Record<'offset' | 'x' | 'y' | 'span' | 'alongX' | 'alongY', Float64Array>;

type Pricing = (span: Float64Array, bend: Float64Array) => BendPrices;

/**
 * Minimises the rod's length and bending by Newton steps, between edges that repel it less and less.
 * With a pricing, each is weighed by the time that it takes.
 */
function settle(rungs: Rung[], pricing?: Pricing): Rod {
  const column = (read: (rung: Rung) => number = () => 0) => new Float64Array(rungs.map(read));
  const [low, high] = [column((rung) => rung.low - SLACK), column((rung) => rung.high + SLACK)];
  const [midX, midY] = [column((rung) => rung.x), column((rung) => rung.y)];
  const [rightX, rightY] = [column((rung) => -rung.alongY), column((rung) => rung.alongX)];
  const offset = column((rung) => (rung.low + rung.high) / 2);
  const [x, y, span, alongX, alongY, bend, move] = Array.from({ length: 7 }, () => column());
  const [costs, slackTension] = [column(() => 1), column(() => TENSION)];
  const last = rungs.length - 1;
  const place = (): void => {
    for (let i = 0; i <= last; i++) {
      x[i] = midX[i] + rightX[i] * offset[i];
      y[i] = midY[i] + rightY[i] * offset[i];
      if (i === 0) continue;
      span[i - 1] = span[i] = length(x[i] - x[i - 1], y[i] - y[i - 1]) + 1e-9;
      alongX[i - 1] = alongX[i] = (x[i] - x[i - 1]) / span[i];
      alongY[i - 1] = alongY[i] = (y[i] - y[i - 1]) / span[i];
      if (i === 1) continue;
      const sine = alongX[i - 2] * alongY[i] - alongY[i - 2] * alongX[i];
      const cosine = alongX[i - 2] * alongX[i] + alongY[i - 2] * alongY[i];
      // It keeps growing past a right angle, so a fold opens.
      const turn = cosine > 0 ? sine : (sine > 0 ? 1 : -1) * (1 - cosine);
      bend[i - 1] = (2 * turn) / (span[i - 2] + span[i]);
    }
  };
  const stiffness = new Banded(rungs.length);
  /** What bending at a point costs its neighbours, as they move across the road. */
  const stiffen = (i: number): void => {
    const { diagonal, near, far } = stiffness;
    const weight = (2 * costs[i]) / (span[i - 1] + span[i]);
    const [before, after] = [1 / span[i - 1], 1 / span[i]];
    const middle = -before - after;
    diagonal[i - 1] += weight * before * before;
    diagonal[i] += weight * middle * middle + DAMPING * bend[i] * bend[i] * (before + after);
    diagonal[i + 1] += weight * after * after;
    near[i - 1] += weight * before * middle;
    near[i] += weight * middle * after;
    far[i - 1] += weight * before * after;
    const tension = after * (slackTension[i] + costs[i] * bend[i] * bend[i]);
    diagonal[i] += tension;
    diagonal[i + 1] += tension;
    near[i] -= tension;
  };
  const slide = (repulsion: number): void => {
    let beforeX = 0;
    let beforeY = 0;
    for (let i = 0; i <= last; i++) {
      // How the energy grows as the far end of the span after this point moves.
      const next = i < last ? bend[i + 1] : 0;
      const [moment, nextMoment] = [costs[i] * bend[i], i < last ? costs[i + 1] * next : 0];
      const twist = (moment - nextMoment) / span[i];
      const tension = slackTension[i] - (moment * bend[i] + nextMoment * next) / 4;
      const pull = i < last ? tension : 0;
      const afterX = alongX[i] * pull - alongY[i] * twist;
      const afterY = alongY[i] * pull + alongX[i] * twist;
      const force = (afterX - beforeX) * rightX[i] + (afterY - beforeY) * rightY[i];
      const [left, right] = [1 / (offset[i] - low[i]), 1 / (high[i] - offset[i])];
      move[i] = force + repulsion * (left - right);
      stiffness.diagonal[i] += repulsion * (left * left + right * right);
      if (i > 0 && i < last) stiffen(i);
      beforeX = afterX;
      beforeY = afterY;
    }
    stiffness.solve(move);
    for (let i = 0; i <= last; i++) {
      const least = Math.max(-MAX_MOVE, MAX_APPROACH * (low[i] - offset[i]));
      offset[i] += clamp(move[i], least, Math.min(MAX_MOVE, MAX_APPROACH * (high[i] - offset[i])));
    }
  };
  const weigh = ({ speed, price }: BendPrices): void => {
    const scale = TENSION * USUAL_SPEED;
    for (let i = 0; i <= last; i++) {
      const around = (price[Math.max(0, i - 1)] + 2 * price[i] + price[Math.min(last, i + 1)]) / 4;
      const tension = scale / Math.max(SLOWEST_PRICED, speed[i]);
      costs[i] = lerp(costs[i], LEAST_COST + Math.min(MOST_COST, scale * around), PRICING_SHARE);
      slackTension[i] = lerp(slackTension[i], tension, PRICING_SHARE);
    }
  };
  place();
  for (let step = 0, repulsion = FIRST_REPULSION; step < STEPS; step++) {
    if (pricing && step >= FIRST_PRICING) weigh(pricing(span, bend));
    slide(repulsion);
    repulsion *= REPULSION_KEPT;
    place();
  }
  return { offset, x, y, span, alongX, alongY };
}

/** Points about `STEP` apart on a curve through the rod's, with one at each of its `ends`. */
function spaceEvenly(rungs: Rung[], rod: Rod, ends: number[]) {
  const { offset, span } = rod;
  const [x, y, left, right] = [[rod.x[0]], [rod.y[0]], [rungs[1].high], [rungs[1].high]];
  // A cubic between two points, which leaves and meets them as a parabola through three would.
  const curve = (at: Float64Array, along: Float64Array, i: number, share: number): number => {
    const before = Math.max(i - 1, 0);
    const leaving = ((along[before] - along[i]) * span[i]) / (span[before] + span[i]);
    const meeting = ((along[i + 1] - along[i]) * span[i]) / (span[i] + span[i + 1]);
    const bulge = span[i] * share * (1 - share) * lerp(leaving, -meeting, share);
    return lerp(at[i], at[i + 1], share) + bulge;
  };
  const anchors = ends.map((end, leg) => {
    let i = ends[leg - 1] ?? 0;
    const total = span.subarray(i, end).reduce((sum, each) => sum + each, 0);
    const count = Math.max(1, Math.round(total / STEP));
    for (let point = 1, behind = 0; point <= count; point++) {
      const wanted = (total * point) / count;
      while (i < end - 1 && behind + span[i] < wanted) behind += span[i++];
      const share = (wanted - behind) / span[i];
      x.push(curve(rod.x, rod.alongX, i, share));
      y.push(curve(rod.y, rod.alongY, i, share));
      const from = Math.max(i, 1);
      left.push(lerp(offset[from] - rungs[from].low, offset[i + 1] - rungs[i + 1].low, share));
      right.push(lerp(rungs[from].high - offset[from], rungs[i + 1].high - offset[i + 1], share));
    }
    return x.length - 1;
  });
  return { x: new Float64Array(x), y: new Float64Array(y), anchors, room: [left, right] };
}
