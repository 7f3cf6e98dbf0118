import { IDLE } from '../../sim/command.ts';
import { clamp } from '../../sim/maths.ts';
import { createGenerator } from '../../sim/random.ts';
import type { Tape } from '../../sim/tape.ts';
import { DT } from '../../sim/time.ts';
import { dynamicsOf } from '../dynamics/dynamics-of.ts';
import { adopt } from './adopt.ts';
import { BOLD, CAREFUL, type Schedule } from './anneal.ts';
import { beamSearch } from './beam.ts';
import { classicTechnique } from './classic-technique.ts';
import { DistanceToFinish } from './distance-to-finish.ts';
import { type Run, replay, rivalRun, roughTrace } from './drives.ts';
import type { LapTask, Lead } from './lap-task.ts';
import { Proposer } from './proposer.ts';
import { refine, STRETCH } from './refine.ts';
import { type Meter, Rig, type Work } from './rig.ts';
import { Trace } from './trace.ts';
import { twoAxleTechnique } from './two-axle-technique.ts';

/** Ticks. Budgets are for a drive between these lengths, and go in step with one outside them. */
const SHORT_DRIVE = 500;
const LONG_DRIVE = 900;
const LEAST_GROWTH = 0.1;
const MOST_GROWTH = 20;
const MOST_GROWTH_A_LAP = 5;
const NARROWEST_BEAM = 16;
const WIDEST_BEAM = 3000;
/** How many times its expected ticks a beam may take, when there is no other drive and when there is. */
const DESPERATE_OVERRUN = 8;
const OVERRUN = 1.5;
const POLISH_SHARE = 0.12;
const DESCENT_SHARE = 0.45;

/** The steps of a search on one task, and the best drive that any of them has found. */
export class Search {
  best: Run | undefined;
  private readonly rig: Rig;
  private readonly proposer: Proposer;
  private readonly start = new Trace();
  private way: DistanceToFinish | undefined;

  constructor(
    readonly task: LapTask,
    private readonly meter: Meter,
    seed = 1,
    private readonly mostGrowth = Math.min(MOST_GROWTH, MOST_GROWTH_A_LAP * task.laps),
  ) {
    const { chassis } = task.vehicle;
    this.rig = new Rig(task, meter);
    const technique = chassis ? twoAxleTechnique(this.rig, chassis) : classicTechnique(this.rig);
    this.proposer = new Proposer(technique, createGenerator(seed));
    this.start.record(0, this.rig, IDLE, 0);
  }

  /** The length of the best drive, or before there is one, a guess from the survey. */
  get driveTicks(): number {
    const speed = dynamicsOf(this.rig.world.vehicles[0], this.rig.world.tuning).cruisingSpeed / 2;
    return this.best?.answer.tape.ticks ?? (this.way?.total ?? 0) / speed / DT + 1 / DT;
  }

  /** What budgets are multiplied by for this car, and a drive of this length. */
  get growth(): number {
    const { driveTicks, mostGrowth: most } = this;
    const growth = driveTicks / clamp(driveTicks, SHORT_DRIVE, LONG_DRIVE);
    return this.proposer.technique.thrift * clamp(growth, LEAST_GROWTH, most);
  }

  /** Whether the survey found the lap too long for any but a rival to drive. */
  get isTooLong(): boolean {
    return this.way?.isTooLong ?? false;
  }

  /** False if it finds a gate out of reach. */
  *survey(): Work<boolean> {
    if (!this.way) {
      this.way = new DistanceToFinish(this.rig);
      this.start.restore(0, this.rig);
      yield* this.way.survey(this.rig.car);
    }
    return this.way.total < Infinity || this.way.isTooLong;
  }

  /** Drives a tape as it is, and keeps it if it is the best. */
  *offer(tape: Tape): Work<Trace | undefined> {
    return this.keep(yield* replay(this.task, this.meter, tape));
  }

  /** The path that an earlier answer took, or meant to take. */
  *guideFrom(lead: Lead): Work<Trace | undefined> {
    const { task, meter } = this;
    if (!('tape' in lead)) {
      return (yield* this.offer(lead)) ?? (yield* roughTrace(task, meter, lead));
    }
    yield* this.offer(lead.tape);
    // The copy marks the trace as another's, which this task may forbid.
    return (yield* replay({ ...task, tuning: { ...lead.tuning }, forbids: {} }, meter, lead.tape))
      ?.trace;
  }

  /** The fastest of some hard rivals' drives. */
  *askRivals(count: number): Work<Trace | undefined> {
    let fastest: Trace | undefined;
    for (let seed = 1; seed <= count; seed++) {
      const trace = this.keep(yield* rivalRun(this.task, this.meter, 'hard', seed));
      if (!trace) break;
      if (!fastest || trace.cost < fastest.cost) fastest = trace;
    }
    return fastest;
  }

  /** A new drive from a beam search of about `ticks`, which differs from call to call. */
  *explore(ticks: number): Work<Trace | undefined> {
    if (!(yield* this.survey()) || this.isTooLong) return undefined;
    // On a road, descent makes far more of a rival's line than of a beam's.
    if (this.best && this.task.track.layout && this.proposer.technique.descend) return undefined;
    const perBranch = this.proposer.technique.moves.length * this.driveTicks;
    if (this.best && ticks < NARROWEST_BEAM * perBranch) return undefined;
    const limits = {
      width: clamp(Math.floor(ticks / perBranch), NARROWEST_BEAM, WIDEST_BEAM),
      ticks: ticks * (this.best ? OVERRUN : DESPERATE_OVERRUN),
    };
    const { rig, start, way, proposer } = this;
    const tape = yield* beamSearch(rig, start, way as DistanceToFinish, limits, proposer);
    return tape && (yield* this.offer(tape));
  }

  /** Improves a guide, which may be another tuning's. */
  *improve(guide: Trace, { ticks, cooling }: Schedule): Work<Trace> {
    const { rig, proposer, meter } = this;
    if (!proposer.technique.descend || cooling === CAREFUL) {
      return yield* this.submit(yield* refine(rig, guide, { ticks, cooling }, proposer));
    }
    // Annealing finds what no slope leads to, such as a missed gate, a short cut or the handbrake.
    const end = meter.ticks + ticks;
    const first = yield* this.descend(guide, DESCENT_SHARE * ticks);
    const schedule = { ticks: (end - meter.ticks) / 2, cooling };
    const annealed = yield* refine(rig, first, schedule, proposer);
    const second = yield* this.descend(annealed, end - meter.ticks);
    return first.isClean && !(second.isClean && second.cost < first.cost) ? first : second;
  }

  /** Improves a guide by descent alone, which keeps its kind of line and so has little noise. */
  *descend(guide: Trace, ticks: number): Work<Trace> {
    const { technique, generator } = this.proposer;
    const end = this.meter.ticks + ticks;
    const own = yield* this.adopt(guide);
    if (!technique.descend || !own.isClean) return own;
    return yield* this.submit(yield* technique.descend(own, end - this.meter.ticks, generator));
  }

  /** Anneals the end of the best drive, where a change cannot spoil anything later. */
  *improveEnding(ticks: number): Work {
    const trace = this.best?.trace;
    if (!trace) return;
    const from = Math.max(0, trace.ticks - STRETCH);
    yield* this.submit(
      yield* refine(this.rig, trace, { ticks, cooling: CAREFUL }, this.proposer, from),
    );
  }

  /**
   * Shares the ticks among rounds, each of which reshapes the guides and drops the slower half, and
   * then polishes the best drive.
   */
  *contest(guides: readonly (Trace | undefined)[], ticks: number): Work {
    const { meter } = this;
    const end = meter.ticks + ticks;
    let field = guides.filter((guide) => guide !== undefined);
    while (field.length > 0) {
      const rounds = 33 - Math.clz32(field.length - 1);
      const each = (end - POLISH_SHARE * ticks - meter.ticks) / rounds / field.length;
      const results: Trace[] = [];
      for (const guide of field)
        results.push(yield* this.improve(guide, { ticks: each, cooling: BOLD }));
      results.sort((a, b) => Number(b.isClean) - Number(a.isClean) || a.cost - b.cost || 0);
      field = results.slice(0, field.length === 1 ? 0 : Math.ceil(field.length / 2));
    }
    if (this.best?.trace)
      yield* this.improve(this.best.trace, { ticks: end - meter.ticks, cooling: CAREFUL });
  }

  /** This car's best attempt at a drive that was made with another tuning, or only sketched. */
  private *adopt(guide: Trace): Work<Trace> {
    const { proposer, meter, task } = this;
    const { adapt } = proposer.technique;
    if (!adapt || (guide.tuning === task.tuning && guide.cost < Infinity)) return guide;
    return yield* adopt(adapt(guide, guide.tuning ?? task.tuning), proposer, meter);
  }

  private *submit(trace: Trace): Work<Trace> {
    if (trace.isClean && trace.cost < (this.best?.answer.time ?? Infinity)) {
      yield* this.offer(trace.toTape());
    }
    return trace;
  }

  private keep(run: Run | undefined): Trace | undefined {
    if (run && run.answer.time < (this.best?.answer.time ?? Infinity)) this.best = run;
    return run?.trace;
  }
}
