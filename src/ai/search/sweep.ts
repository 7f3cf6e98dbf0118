import type { Command } from '../../sim/command.ts';
import { Tape } from '../../sim/tape.ts';
import { DT } from '../../sim/time.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { LONGEST_LAP } from './distance-to-finish.ts';
import { type LapTask, TooLong, vehicleWithId } from './lap-task.ts';
import { complete, Meter, reporting, type Work } from './rig.ts';
import { Search } from './search.ts';
import type { Trace } from './trace.ts';

export { sweepValues } from './values.ts';

export interface SweepPoint {
  value: number;
  /** Undefined until a drive has been found. */
  time: number | undefined;
}

export interface SweepProgress {
  /** Of the work, 0 to 1. */
  share: number;
  points: SweepPoint[];
}

/** A drive as plain data, which can be posted to another thread. */
export interface SweepDrive {
  time: number;
  tuning: Tuning;
  runs: { command: Command; ticks: number }[];
}

/** One round's work on one value. It depends on nothing else, so any thread may do it. */
export interface SweepJob {
  task: Omit<LapTask, 'vehicle'>;
  vehicleId: string;
  round: number;
  /** The best drives so far of this value and of those on either side. */
  leads: SweepDrive[];
}

/** Ticks for one value, on a drive of ordinary length. The first round is only a sketch. */
const ROUNDS = [
  { beams: 1, beamTicks: 400_000, annealTicks: 600_000 },
  { beams: 3, beamTicks: 800_000, annealTicks: 5_000_000 },
  { beams: 0, beamTicks: 0, annealTicks: 5_000_000 },
  { beams: 0, beamTicks: 0, annealTicks: 5_000_000 },
];
const ROUND_TICKS = ROUNDS.map((each) => each.beams * each.beamTicks + each.annealTicks);
const VALUE_TICKS = ROUND_TICKS.reduce((sum, ticks) => sum + ticks);
/** Memory for the jobs that run at once, and about what one takes for its lap and its ground. */
const MOST_BYTES = 240e6;
const BYTES_A_TICK = 6000;
const BYTES_A_SQUARE_UNIT = 5;

/** Hands out a sweep's jobs round by round. The order in which a round's jobs end does not matter. */
export class SweepPlan {
  private readonly drives: (SweepDrive | undefined)[] = [];
  private ticksDone = 0;

  constructor(
    private readonly task: LapTask,
    private readonly key: string,
    private readonly values: readonly number[],
  ) {}

  get progress(): SweepProgress {
    const points = this.values.map((value, index) => ({ value, time: this.drives[index]?.time }));
    return { share: this.ticksDone / (VALUE_TICKS * points.length), points };
  }

  /**
   * Jobs by the index of their value, as many at a time as memory allows. Record all of their
   * results before taking more.
   */
  *rounds(): Generator<Map<number, SweepJob>> {
    const { key, drives } = this;
    const { vehicle, ...task } = this.task;
    const surveyedTicks = surveyOf(this.task);
    for (let round = 0; round < ROUNDS.length; round++) {
      const jobs = this.values.map((value, index): [number, SweepJob] => [
        index,
        {
          task: { ...task, tuning: { ...task.tuning, [key]: value } },
          vehicleId: vehicle.id,
          round,
          leads: [index, index - 1, index + 1].flatMap((near) => drives[near] ?? []),
        },
      ]);
      const ticks = drives.flatMap((drive) => (drive ? drive.time / DT : []));
      const count = jobsAtOnce(this.task, ticks.length > 0 ? Math.max(...ticks) : surveyedTicks);
      while (jobs.length > 0) yield new Map(jobs.splice(0, count));
    }
  }

  record(index: number, job: SweepJob, drive: SweepDrive | undefined): void {
    this.drives[index] = drive;
    this.ticksDone += ROUND_TICKS[job.round];
  }
}

/** A guess at a lap's ticks. One so long that no value could improve on a rival is refused. */
function surveyOf(task: LapTask): number {
  const search = new Search(task, new Meter());
  complete(search.survey());
  if (search.isTooLong) throw new TooLong(`a lap is over ${LONGEST_LAP / 1000},000 units`);
  return search.driveTicks;
}

function jobsAtOnce({ track: { size } }: LapTask, ticks: number): number {
  const bytes = BYTES_A_TICK * ticks + BYTES_A_SQUARE_UNIT * size.w * size.h;
  return Math.max(1, Math.floor(MOST_BYTES / bytes));
}

export function* runSweepJob(job: SweepJob): Work<SweepDrive | undefined> {
  const { round, leads } = job;
  const task = { ...job.task, vehicle: vehicleWithId(job.vehicleId) };
  const { beams, beamTicks, annealTicks } = ROUNDS[round];
  const search = new Search(task, new Meter(), round);
  const guides: (Trace | undefined)[] = [];
  for (const { runs, tuning } of leads) {
    const tape = new Tape();
    for (const { command, ticks } of runs) tape.append(command, ticks);
    guides.push(yield* search.guideFrom({ tape, tuning }));
  }
  if (round === 0 && (yield* search.survey())) guides.push(yield* search.askRivals(1));
  const { growth } = search;
  for (let beam = 0; beam < beams; beam++) guides.push(yield* search.explore(beamTicks * growth));
  yield* search.contest(guides, annealTicks * growth);
  const best = search.best?.answer;
  return best && { time: best.time, tuning: task.tuning, runs: best.tape.runs() };
}

/** The best time found for each value of one tuning key, on one thread, with rough times early. */
export function* sweep(
  task: LapTask,
  key: string,
  values: readonly number[],
): Generator<SweepProgress, SweepPoint[]> {
  const plan = new SweepPlan(task, key, values);
  for (const jobs of plan.rounds()) {
    for (const [index, job] of jobs.entries()) {
      const { progress } = plan;
      plan.record(index, job, yield* reporting(runSweepJob(job), () => progress));
    }
  }
  return plan.progress.points;
}
