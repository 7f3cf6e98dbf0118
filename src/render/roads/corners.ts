// Where a road turns, which decides where its kerbs and boards go.

import { toRadians } from '../../sim/maths.ts';
import type { CentreLine } from '../../sim/road.ts';
import { turnBetween } from '../../track/roads/curve.ts';

/** Units of radius past which a road is as good as straight, and under which a corner is slow. */
const STRAIGHT_RADIUS = 520;
const SLOW_RADIUS = 150;
const LEAST_TURN = toRadians(22);
const SLOW_TURN = toRadians(55);
/** Units of straighter road that still belong to the corner round them. */
const LONGEST_LULL = 45;

/** Its places are distances along the road, which may run on past the start line of a lap. */
export interface Corner {
  /** The side that it turns to: 0 is the left. */
  inside: number;
  entry: number;
  exit: number;
  /** Where it has made a share of its turn. */
  at(share: number): number;
  /** Radians. */
  turn: number;
  isSlow: boolean;
}

interface Step {
  from: number;
  to: number;
  /** Radians to the right. */
  turn: number;
}

export function cornersAlong(line: CentreLine): Corner[] {
  const { sections, closed, length } = line;
  const steps = sections
    .slice(1)
    .map((to, i) => ({
      from: sections[i].distance,
      to: to.distance,
      turn: turnBetween(sections[i], to),
    }))
    .filter(({ from, to, turn }) => Math.abs(turn) * STRAIGHT_RADIUS > to - from);
  const runs: Step[][] = [];
  for (const step of steps) {
    const run = runs.at(-1);
    if (run && follows(run[run.length - 1], step)) run.push(step);
    else runs.push([step]);
  }
  if (closed && runs.length > 1) {
    const first = runs[0].map(({ from, to, turn }) => ({
      from: from + length,
      to: to + length,
      turn,
    }));
    if (follows(steps[steps.length - 1], first[0])) {
      runs[runs.length - 1].push(...first);
      runs.shift();
    }
  }
  return runs.map(cornerOf).filter(({ turn }) => turn >= LEAST_TURN);
}

function follows(before: Step, step: Step): boolean {
  return before.turn * step.turn > 0 && step.from - before.to < LONGEST_LULL;
}

function cornerOf(steps: Step[]): Corner {
  const turn = steps.reduce((sum, step) => sum + Math.abs(step.turn), 0);
  const at = (share: number): number => {
    let left = share * turn;
    for (const step of steps) {
      const size = Math.abs(step.turn);
      if (left <= size) return step.from + ((step.to - step.from) * left) / size;
      left -= size;
    }
    return steps[steps.length - 1].to;
  };
  const radius = (at(0.8) - at(0.2)) / (0.6 * turn);
  const isSlow = turn > SLOW_TURN && radius < SLOW_RADIUS;
  return { inside: Number(steps[0].turn > 0), entry: at(0), exit: at(1), at, turn, isSlow };
}
