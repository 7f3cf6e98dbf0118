import type { Answer, Lead, Problem } from './problem.ts';
import { Meter, reporting, type Work } from './rig.ts';
import { growthFor, Search } from './search.ts';
import type { Trace } from './trace.ts';

export type { Answer, Lead, Problem } from './problem.ts';

export const EFFORTS = ['quick', 'full'] as const;
export type Effort = (typeof EFFORTS)[number];

export interface Solution {
  /** Undefined if no way round was found. */
  best?: Answer;
  ticks: number;
}

export interface Progress extends Solution {
  /** Of the work, 0 to 1. */
  share: number;
}

interface Plan {
  /** For a drive of ordinary length. */
  ticks: number;
  beams: number;
}

const PLANS: Record<Effort, Plan> = {
  quick: { ticks: 9_900_000, beams: 3 },
  full: { ticks: 299_000_000, beams: 15 },
};
const RIVALS = 4;
/** Shares of the budget. The contest between the drives gets the rest. */
const BEAM_SHARE = 0.2;
const ENDING_SHARE = 0.03;

/** Searches for the fastest drive from the track's start. The same arguments give the same drive. */
export function* solve(
  problem: Problem,
  effort: Effort,
  starts: readonly Lead[] = [],
): Generator<Progress, Solution> {
  const meter = new Meter();
  const search = new Search(problem, meter);
  const plan = PLANS[effort];
  let budget = Infinity;

  function* work(): Work {
    const guides: (Trace | undefined)[] = [];
    for (const start of starts) guides.push(yield* search.guideFrom(start));
    if (!(yield* search.survey()) && !search.best) return;
    guides.push(yield* search.askRivals(RIVALS));
    budget = plan.ticks * growthFor(search.driveTicks);
    for (let beam = 0; beam < plan.beams && meter.ticks < budget / 2; beam++) {
      guides.push(yield* search.explore((budget * BEAM_SHARE) / plan.beams));
    }
    budget = Math.min(budget, meter.ticks + plan.ticks * growthFor(search.driveTicks));
    yield* search.contest(guides, budget * (1 - ENDING_SHARE) - meter.ticks);
    yield* search.improveEnding(Math.min(budget, plan.ticks) * ENDING_SHARE);
  }

  const solution = (): Solution => ({ best: search.best?.answer, ticks: meter.ticks });
  yield* reporting(work(), () => ({ share: Math.min(meter.ticks / budget, 1), ...solution() }));
  return solution();
}
