// The part of a road that a racing line may use, as a row of lines across it.

import { clamp, lerp } from '../sim/maths.ts';
import { clearanceAt, type Walls } from '../sim/walls.ts';
import type { CrossSection, RoadLegs } from '../track/road-legs.ts';

/** A line across the road. A car's centre may be from `low` to `high` units right of its middle. */
export interface Rung extends CrossSection {
  low: number;
  high: number;
}

/** Units that a car's centre keeps from run-off, and at most from a barrier. */
export interface Margins {
  verge: number;
  barrier: number;
}

/** Units between rungs, roughly; and the fewer in a bend, so many for each radian of it. */
const SPACING = 22;
const TURN_LENGTH = 25;
const PROBE_STEP = 10;
/** Units that a car's centre keeps from walls. */
const WALL_MARGIN = 12;
/** On a wider road it keeps further from a barrier: this share of the way to the middle. */
const BARRIER_SHARE = 0.5;
/** Units between the places across the road that are tried for a way past added walls. */
const LANE = 3;
/** Lanes that such a way may move across from one rung to the next. */
const MOST_SWERVE = 6;
/** What a rung on the run-off costs it, against the square of the lanes that it moves across. */
const RUN_OFF_COST = 40;

/** The rungs after one distance along the road, up to and including another. */
export function rungsBetween(legs: RoadLegs, from: number, to: number, margins: Margins): Rung[] {
  const probes = Math.max(1, Math.ceil((to - from) / PROBE_STEP));
  const costs = [0];
  let before = legs.crossSectionAt(from);
  for (let probe = 1; probe <= probes; probe++) {
    const next = legs.crossSectionAt(lerp(from, to, probe / probes));
    const turn = Math.abs(next.alongX - before.alongX) + Math.abs(next.alongY - before.alongY);
    costs.push(costs[probe - 1] + (to - from) / probes + TURN_LENGTH * turn);
    before = next;
  }
  const count = Math.max(1, Math.round(costs[probes] / SPACING));
  let probe = 0;
  return Array.from({ length: count }, (_, rung) => {
    const wanted = (costs[probes] * (rung + 1)) / count;
    while (probe < probes - 1 && costs[probe + 1] < wanted) probe++;
    const share = (wanted - costs[probe]) / (costs[probe + 1] - costs[probe] || 1);
    return rungAt(legs, lerp(from, to, (probe + share) / probes), margins);
  });
}

export function rungAt(legs: RoadLegs, along: number, { verge, barrier }: Margins): Rung {
  const { x, y, alongX, alongY, edges, walls } = legs.crossSectionAt(along);
  const margin = (side: number): number => clamp(BARRIER_SHARE * walls[side], WALL_MARGIN, barrier);
  const room = (side: number): number =>
    Math.max(0, Math.min(edges[side] - verge, walls[side] - margin(side)));
  return { x, y, alongX, alongY, edges, walls, low: -room(0), high: room(1) };
}

/** Narrows each rung to one gap between the obstacles. False if no way along the road leads past them. */
export function steerPast(obstacles: Walls, rungs: Rung[]): boolean {
  const half = Math.ceil(rungs.reduce((most, { walls }) => Math.max(most, ...walls), 0) / LANE);
  const offsetOf = (lane: number): number => (lane - half) * LANE;
  const lanes = 2 * half + 1;
  const isFree = ({ x, y, alongX, alongY, walls }: Rung, offset: number): boolean =>
    Math.abs(offset) <= Math.max(0, walls[Number(offset > 0)] - WALL_MARGIN) &&
    clearanceAt(obstacles, x - alongY * offset, y + alongX * offset, WALL_MARGIN) >= WALL_MARGIN;
  // The cheapest way to each lane of each rung.
  const costs = [new Float32Array(lanes)];
  const cheapestBefore = (rung: number, lane: number): [lane: number, cost: number] => {
    let [best, least] = [lane, Infinity];
    const last = Math.min(lanes - 1, lane + MOST_SWERVE);
    for (let from = Math.max(0, lane - MOST_SWERVE); from <= last; from++) {
      const cost = costs[rung - 1][from] + (from - lane) * (from - lane);
      if (cost >= least) continue;
      best = from;
      least = cost;
    }
    return [best, least];
  };
  costs[0].fill(Infinity)[half] = 0;
  for (let i = 1; i < rungs.length; i++) {
    costs[i] = costs[0].map((_, lane) => {
      const offset = offsetOf(lane);
      if (!isFree(rungs[i], offset)) return Infinity;
      const isOff = offset < rungs[i].low || offset > rungs[i].high;
      return cheapestBefore(i, lane)[1] + (isOff ? RUN_OFF_COST : 0);
    });
  }
  const ends = costs[rungs.length - 1];
  let lane = ends.indexOf(Math.min(...ends));
  if (ends[lane] === Infinity) return false;
  for (let i = rungs.length - 1; i > 0; i--) {
    const rung = rungs[i];
    let [low, high] = [offsetOf(lane), offsetOf(lane)];
    while (low > rung.low && isFree(rung, low - LANE)) low = Math.max(rung.low, low - LANE);
    while (high < rung.high && isFree(rung, high + LANE)) high = Math.min(rung.high, high + LANE);
    Object.assign(rung, { low, high });
    [lane] = cheapestBefore(i, lane);
  }
  return true;
}
