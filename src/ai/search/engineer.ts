import { clamp } from '../../sim/maths.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Track } from '../../sim/track.ts';
import { changedKeys, stockTuning, type Tuning } from '../../sim/tuning.ts';
import { bestTyres } from '../../track/tyre-choice.ts';
import type { Advice, EngineerProgress } from './advice.ts';
import { adviceFrom, noTradesAdvice, type SetupLap } from './explain.ts';
import { TooLong } from './lap-task.ts';
import { Meter, reporting, type Work } from './rig.ts';
import { Search } from './search.ts';
import { solve } from './solve.ts';
import type { Trace } from './trace.ts';

/** The trades that are sliders, those that matter most first. */
const SLIDERS = ['gearing', 'wing', 'balance', 'brakeBias', 'driveSplit'];
/** For each pass over the sliders, the share of a slider's range by which it is moved. */
const STRIDES = [0.2, 0.1];
/** Ticks for trying a setup and for timing one, in laps. Laps of more ticks than this get fewer, down to a share. */
const TRIAL_LAPS = 240;
const TIMING_LAPS = 330;
const LONG_LAP = 3600;
const LEAST_EFFORT = 0.8;
/** What a long lap may multiply the first search by. */
const FIRST_GROWTH = 1.2;
/** Shares of the lap: a gain that is worth following up, and one that the search could not have made up. */
const HINT = 0.0002;
const NOISE = 0.001;
/** The share by which a smooth line may be slower than the best found, and still be the one to work from. */
const NEAR_ENOUGH = 0.003;
/** Of the work, the parts that are done when the sliders begin and when they end. */
const SLIDERS_FROM = 0.15;
const SLIDERS_TO = 0.75;

interface Driven extends SetupLap {
  trace: Trace;
}

/**
 * The best legal setup for a standing lap, with what each change from stock gains. The aids stay as
 * they are in `given`. Undefined if no way round was found.
 */
export function* engineer(
  track: Track,
  vehicle: Vehicle,
  given: Tuning,
): Generator<EngineerProgress, Advice | undefined> {
  const stock = stockTuning(vehicle.parameters);
  if (!vehicle.chassis) {
    const search = solve({ track, vehicle, tuning: stock, laps: 1 }, 'quick');
    const { best } = yield* reporting(search, ({ share }) => ({ share, doing: 'Driving stock' }));
    return best && noTradesAdvice(vehicle, { tuning: stock, answer: best });
  }
  const setups = new SetupSearch(track, vehicle);
  const { steeringAid, pedalAid } = given;
  return yield* reporting(
    setups.advise({ ...stock, steeringAid, pedalAid }),
    () => setups.progress,
  );
}

/** Tries setups of one car on one track. Each begins from the line of a setup that is like it. */
class SetupSearch {
  progress: EngineerProgress = { share: 0, doing: 'Learning the track' };
  private readonly meter = new Meter();

  constructor(
    private readonly track: Track,
    private readonly vehicle: Vehicle,
  ) {}

  *advise(stock: Tuning): Work<Advice | undefined> {
    const first = yield* this.learn({ ...stock, tyres: bestTyres(this.track) }, 0);
    if (!first) return undefined;
    const isStock = first.tuning.tyres === stock.tyres;
    const base = isStock ? first : yield* this.learn(stock, SLIDERS_FROM / 2);
    if (!base) return undefined;
    let best = yield* this.chooseTyres(first);
    const keys = SLIDERS.filter((key) => key in stock);
    for (const [pass, stride] of STRIDES.entries()) {
      for (const [index, key] of keys.entries()) {
        const done = (pass + index / keys.length) / STRIDES.length;
        const doing = `Trying ${this.vehicle.parameters[key].label.toLowerCase()}`;
        this.progress = { share: SLIDERS_FROM + (SLIDERS_TO - SLIDERS_FROM) * done, doing };
        best = yield* this.slide(best, key, stride);
      }
    }
    return adviceFrom(this.vehicle, yield* this.account(base, best));
  }

  /** A search from nothing, which is half of the work before the sliders. */
  private *learn(tuning: Tuning, from: number): Work<Driven | undefined> {
    const search = this.searchWith(tuning);
    const { best } = yield* reporting(
      solve(search.task, 'quick', [], FIRST_GROWTH),
      ({ share }) => {
        this.progress = { ...this.progress, share: from + (share * SLIDERS_FROM) / 2 };
      },
    );
    if (!best) return undefined;
    const trace = yield* search.offer(best.tape);
    if (!trace) throw new TooLong('a lap takes more than 15 minutes');
    // An annealed line grazes every edge, so other setups crash on it and stock would look best.
    const rival = yield* search.askRivals(1);
    const smooth = rival && (yield* this.drive(tuning, { trace: rival }, TIMING_LAPS));
    const isNear = smooth && smooth.answer.time < (1 + NEAR_ENOUGH) * best.time;
    return isNear ? smooth : { tuning, answer: best, trace };
  }

  private *chooseTyres(first: Driven): Work<Driven> {
    const { min, max } = this.vehicle.parameters.tyres;
    let best = first;
    for (let tyres = min; tyres <= max; tyres++) {
      if (tyres === first.tuning.tyres) continue;
      best = faster(best, yield* this.drive({ ...first.tuning, tyres }, first, TRIAL_LAPS));
    }
    return best;
  }

  /** Moves one slider in strides for as long as that pays. */
  private *slide(from: Driven, key: string, stride: number): Work<Driven> {
    const { min, max, step } = this.vehicle.parameters[key];
    // Any lap gains from more work, so the setup that is to be beaten gets some too.
    let best = faster(from, yield* this.drive(from.tuning, from, TRIAL_LAPS / 3));
    for (const way of [-1, 1]) {
      for (let last = from; ; last = best) {
        const steps = Math.round((last.tuning[key] + way * stride * (max - min)) / step);
        const value = clamp(Number((steps * step).toFixed(6)), min, max);
        if (value === last.tuning[key]) break;
        const trial = yield* this.drive({ ...from.tuning, [key]: value }, last, TRIAL_LAPS);
        if (!trial || trial.answer.time > (1 - HINT) * best.answer.time) break;
        best = trial;
      }
      if (best.tuning !== from.tuning) break;
    }
    return best;
  }

  /** Laps from stock to the best setup, one change at a time, without the changes that gain too little. */
  private *account(stock: Driven, best: Driven): Work<Driven[]> {
    const doing = 'Timing each change';
    this.progress = { share: SLIDERS_TO, doing };
    // Each end is also driven on the other's line, so that neither wins by a line that it happened on.
    const ends: Driven[] = [];
    for (const [own, other] of [
      [stock, best],
      [best, stock],
    ]) {
      const onOwn = faster(own, yield* this.drive(own.tuning, own, TIMING_LAPS));
      ends.push(faster(onOwn, yield* this.drive(own.tuning, other, TIMING_LAPS)));
    }
    const timed = [...ends];
    const retried = new Set<string>();
    let keys = ['tyres', ...SLIDERS].filter((key) => stock.tuning[key] !== best.tuning[key]);
    for (;;) {
      const chain = [ends[0]];
      for (const key of keys) {
        const before = chain[chain.length - 1];
        const tuning = { ...before.tuning, [key]: best.tuning[key] };
        const known = timed.find((each) => changedKeys(each.tuning, tuning).length === 0);
        const driven = known ?? (yield* this.time(tuning, [before, ends[1]]));
        if (!driven) break;
        timed.push(driven);
        chain.push(driven);
        this.progress = { share: this.progress.share + (1 - this.progress.share) / 4, doing };
      }
      const gains = keys.map((_, at) =>
        chain[at + 1] ? chain[at].answer.time - chain[at + 1].answer.time : 0,
      );
      const least = Math.min(...gains);
      if (least > NOISE * stock.answer.time) return chain;
      // A change may pay only after another, as longer gears do after less wing, so it first goes last.
      const weakest = keys[gains.indexOf(least)];
      const isRetried = weakest !== keys.at(-1) && !retried.has(weakest);
      retried.add(weakest);
      keys = [...keys.filter((key) => key !== weakest), ...(isRetried ? [weakest] : [])];
    }
  }

  /** One line may not suit a setup, and a change would then be blamed for it. */
  private *time(tuning: Tuning, lines: readonly Driven[]): Work<Driven | undefined> {
    const rival = yield* this.searchWith(tuning).askRivals(1);
    let best = rival && (yield* this.drive(tuning, { trace: rival }, TIMING_LAPS));
    for (const line of lines) {
      const trial = yield* this.drive(tuning, line, TRIAL_LAPS);
      best = best ? faster(best, trial) : trial;
    }
    return best && faster(best, yield* this.drive(tuning, best, TRIAL_LAPS / 2));
  }

  /** Undefined if the setup could not be got round on that line. */
  private *drive(
    tuning: Tuning,
    { trace }: { trace: Trace },
    laps: number,
  ): Work<Driven | undefined> {
    const search = this.searchWith(tuning);
    const effort = clamp(LONG_LAP / trace.ticks, LEAST_EFFORT, 1);
    yield* search.descend(trace, laps * effort * trace.ticks);
    const { best } = search;
    return best?.trace && { tuning, answer: best.answer, trace: best.trace };
  }

  private searchWith(tuning: Tuning): Search {
    const { track, vehicle, meter } = this;
    // A new seed each time, or a descent that is stuck would only repeat itself.
    return new Search({ track, vehicle, tuning, laps: 1 }, meter, meter.ticks);
  }
}

function faster(first: Driven, other: Driven | undefined): Driven {
  return other && other.answer.time < first.answer.time ? other : first;
}
