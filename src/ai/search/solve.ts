import type { Answer, LapTask, Lead } from './lap-task.ts';
import { Meter, reporting, type Work } from './rig.ts';
import { Search } from './search.ts';
import type { Trace } from './trace.ts';

export type { LapTask, Lead } from './lap-task.ts';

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

interface Phase {
  /** For a drive of ordinary length. */
  ticks: number;
  beams: number;
}

const QUICK: Phase = { ticks: 9_900_000, beams: 3 };
/** A full search begins with the quick one, so it is never the slower of the two. */
const PHASES: Record<Effort, Phase[]> = {
  quick: [QUICK],
  full: [QUICK, { ticks: 289_000_000, beams: 15 }],
};
const RIVALS = 4;
/** Shares of the budget. The contest between the drives gets the rest. */
const BEAM_SHARE = 0.2;
const ENDING_SHARE = 0.03;

/**
 * Searches for the fastest drive from the track's start. The same arguments give the same drive.
 * `mostGrowth` limits what a long drive multiplies the budget by.
 */
export function* solve(
  task: LapTask,
  effort: Effort,
  starts: readonly Lead[] = [],
  mostGrowth?: number,
): Generator<Progress, Solution> {
  const meter = new Meter();
  const search = new Search(task, meter, 1, mostGrowth);
  const phases = PHASES[effort];
  /** The most ticks that the whole search is expected to take. */
  let budget = Infinity;

  function* work(): Work {
    let guides: (Trace | undefined)[] = [];
    for (const start of starts) guides.push(yield* search.guideFrom(start));
    if (!(yield* search.survey()) && !search.best) return;
    guides.push(yield* search.askRivals(RIVALS));
    budget = phases.reduce((sum, { ticks }) => sum + ticks, 0) * search.growth;
    for (const phase of phases) {
      yield* runPhase(search, meter, phase, guides, phase === QUICK ? 0 : meter.ticks);
      guides = [search.best?.trace];
    }
  }

  const solution = (): Solution => ({ best: search.best?.answer, ticks: meter.ticks });
  yield* reporting(work(), () => ({ share: Math.min(meter.ticks / budget, 1), ...solution() }));
  return solution();
}

/** `begin` is the tick from which the phase's budget counts. */
function* runPhase(
  search: Search,
  meter: Meter,
  { ticks, beams }: Phase,
  guides: readonly (Trace | undefined)[],
  begin: number,
): Work {
  const field = [...guides];
  let budget = ticks * search.growth;
  for (let beam = 0; beam < beams && meter.ticks - begin < budget / 2; beam++) {
    field.push(yield* search.explore((budget * BEAM_SHARE) / beams));
  }
  const spent = meter.ticks - begin;
  // A beam may show that the drive is far shorter than the rivals made it.
  budget = Math.min(budget, spent + ticks * search.growth);
  yield* search.contest(field, budget * (1 - ENDING_SHARE) - spent);
  yield* search.improveEnding(Math.min(budget, ticks) * ENDING_SHARE);
}
