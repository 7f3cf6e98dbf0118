import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import { BOLD } from './anneal.ts';
import { replay } from './drives.ts';
import type { Answer, Lead } from './lap-task.ts';
import { Meter, reporting, type Work } from './rig.ts';
import { Search } from './search.ts';
import type { Trace } from './trace.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** The answers and the verdict change together, and only between rounds. A road's first have no verdict. */
export interface Comparison {
  /** Of the work, 0 to 1. */
  share: number;
  base?: Answer;
  tuned?: Answer;
  verdict?: Verdict;
}

/** Ticks for each annealing or beam search of a round, on a drive of ordinary length. */
const OPENING = 600_000;
const ROUNDS = [
  { ticks: 600_000, explores: false },
  { ticks: 1_000_000, explores: true },
  { ticks: 2_000_000, explores: true },
  { ticks: 4_000_000, explores: false },
  { ticks: 6_000_000, explores: false },
];
/** The most ticks planned for the first verdict, up to the growth of a 45 s drive, and in step beyond it. */
const FIRST_VERDICT = 13_300_000;
const LONG_GROWTH = 6;
const SIDE_TICKS = ROUNDS.reduce((sum, { ticks, explores }) => sum + ticks * (explores ? 4 : 2), 0);

/** The best standing laps of two tunings, found with equal effort, and whether they truly differ. */
export function* compare(
  track: Track,
  vehicle: Vehicle,
  base: Tuning,
  tuned: Tuning,
  starts: readonly Lead[] = [],
  meter = new Meter(),
): Generator<Comparison, Comparison> {
  const tunings = changedKeys(base, tuned).length === 0 ? [base] : [base, tuned];
  const sides = tunings.map((tuning) => new Search({ track, vehicle, tuning, laps: 1 }, meter));
  let standing: Omit<Comparison, 'share'> = {};
  let budget = Infinity;

  function* work(): Work {
    const guides = yield* guidesFrom(starts, sides, meter);
    const { growth, haste } = yield* open(sides, guides, () => {
      // A road's rounds are long, and a rival's lap of it is already near the best.
      if (track.layout)
        standing = { base: sides[0].best?.answer, tuned: sides.at(-1)?.best?.answer };
    });
    budget = meter.ticks + sides.length * SIDE_TICKS * growth;
    for (const [round, { ticks, explores }] of ROUNDS.entries()) {
      if (sides.every(({ best }) => !best)) return;
      const before = sides.map(({ best }) => best?.answer.time ?? Infinity);
      const share = round === 0 ? haste : 1;
      const disagreement = yield* playRound(sides, ticks * growth * share, explores);
      const [first, second = first] = sides.map(({ best }) => best?.answer);
      const progress = sides.map(({ best }, side) => before[side] - (best?.answer.time ?? 0));
      const doubt = Math.max(disagreement, ...progress);
      const verdict = first && second && verdictOf(first, second, sides.length > 1 ? doubt : 0);
      standing = { base: first, tuned: second, verdict };
      yield;
    }
  }

  yield* reporting(work(), () => ({ share: Math.min(meter.ticks / budget, 1), ...standing }));
  return { share: 1, ...standing };
}

/** A bare tape that finishes under either tuning shows both sides where it meant to go. */
function* guidesFrom(starts: readonly Lead[], sides: Search[], meter: Meter): Work<Trace[]> {
  const guides: Trace[] = [];
  for (const start of starts) {
    let lead = start;
    for (const { task } of sides) {
      if ('tape' in lead || !(yield* replay(task, meter, lead))) continue;
      lead = { tape: lead, tuning: task.tuning };
    }
    let guide: Trace | undefined;
    for (const side of sides) guide = (yield* side.guideFrom(lead)) ?? guide;
    if (guide) guides.push(guide);
  }
  return guides;
}

/** Gives each side a first drive. Both sides' budgets grow by `growth`, and the first round's by `haste` too. */
function* open(
  sides: Search[],
  guides: Trace[],
  onRivalsDone: () => void,
): Work<{ growth: number; haste: number }> {
  const isWarm = sides.some(({ best }) => best);
  if (!isWarm && !(yield* sides[0].survey())) return { growth: 1, haste: 1 };
  const rivals: (Trace | undefined)[] = [];
  for (const side of sides) rivals.push(yield* side.askRivals(1));
  onRivalsDone();
  const growth = Math.max(...sides.map((side) => side.growth));
  const explores = !isWarm || sides.some(({ best }) => !best);
  const planned = 2 * ((explores ? 3 : 1) * OPENING + 2 * ROUNDS[0].ticks);
  const haste = Math.min(
    1,
    (FIRST_VERDICT * Math.max(1, growth / LONG_GROWTH)) / (planned * growth),
  );
  const ticks = OPENING * growth * haste;
  for (const [index, side] of sides.entries()) {
    const own = explores ? [rivals[index], yield* side.explore(ticks)] : [];
    yield* side.contest([...guides, ...own], explores ? 2 * ticks : ticks);
  }
  return { growth, haste };
}

/**
 * Each side anneals its own best drive and the other's. A perfect search would get one time from
 * both, so the seconds between them, which this returns, measure how far it is from that.
 */
function* playRound(sides: Search[], ticks: number, explores: boolean): Work<number> {
  const schedule = { ticks, cooling: BOLD };
  const guides = sides.map(({ best }) => best?.trace);
  let disagreement = 0;
  for (const [index, side] of sides.entries()) {
    const times: number[] = [];
    for (const guide of [guides[index], guides[sides.length - 1 - index]]) {
      const trace = guide && (yield* side.improve(guide, schedule));
      times.push(trace?.isClean ? trace.cost : Infinity);
    }
    const gap = Math.abs(times[0] - times[1]);
    disagreement = Math.max(disagreement, Number.isNaN(gap) ? Infinity : gap);
    const fresh = explores ? yield* side.explore(ticks) : undefined;
    if (fresh) yield* side.improve(fresh, schedule);
  }
  // Where the change does not touch the lap, this leaves both sides with the very same time.
  const tapes = sides.flatMap(({ best }) => best?.answer.tape ?? []);
  for (const side of sides) for (const tape of tapes) yield* side.offer(tape);
  return disagreement;
}
