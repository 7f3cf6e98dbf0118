import type { Drive } from '../formats/drive.ts';
import { copyState, type State, type World } from '../sim/world.ts';
import {
  type Best,
  type BestKind,
  type Board,
  beats,
  driftAsBest,
  type Records,
  scoreAsBest,
} from './bests.ts';
import { gatesPassed, kindOfLap, shownDifference, type Timing } from './timing.ts';

/** The bests under one tuning: its records as they stand, and any unranked laps that beat them. */
export class Yardstick {
  readonly unranked: Partial<Record<BestKind, Best>> = {};

  constructor(readonly board: Board | undefined) {}

  best(kind: BestKind): Best | undefined {
    const unranked = this.unranked[kind];
    const record = this.board?.of(kind);
    return unranked && beats(unranked, record) ? unranked : record;
  }
}

/** A record that has been to the store and back is another object. */
export function isSameLap(a: Best, b: Best | undefined): boolean {
  return (
    a.lap === b?.lap &&
    a.value === b.value &&
    a.splits.every((split, gate) => split === b.splits[gate])
  );
}

/** Where records are kept, and those to compare with under the tuning of the moment. */
export interface RecordBook {
  records: Pick<Records, 'offer'>;
  board(): Board | undefined;
}

/** What a judge sees of a race. */
interface Judged {
  readonly world: World;
  readonly timings: readonly Timing[];
  readonly tunedAt: number;
  readonly unranked: string | undefined;
  drive(laps?: number, car?: number): Drive;
}

/** Compares one player's splits and score with the best, and offers them as records. */
export class LapJudge {
  /** For every gate passed: seconds behind the best lap of its kind, as that stood then. */
  readonly deltas: (number | undefined)[] = [];
  /** The laps of this drive that became records. */
  readonly recordLaps = new Set<number>();
  /** Set when the go ends with a score. */
  verdict: { scored: Best; before: Best | undefined; isRecord: boolean } | undefined;
  private current: Yardstick | undefined;
  private tunedAt = 0;
  /** The state as the current lap began, unless it is the first. */
  private lapStart: State | undefined;
  private latestBest: { best: Best; start: State | undefined } | undefined;

  constructor(
    private readonly race: Judged,
    private readonly car: number,
    private readonly book?: RecordBook,
  ) {}

  /** It holds this drive's unranked laps, so that a tuner who never restarts still has a time to beat. */
  yardstick(): Yardstick {
    const board = this.book?.board();
    const { tunedAt } = this.race;
    if (!this.current || this.current.board !== board || this.tunedAt !== tunedAt) {
      this.current = new Yardstick(board);
      this.tunedAt = tunedAt;
    }
    return this.current;
  }

  best(kind: BestKind): Best | undefined {
    return this.yardstick().best(kind);
  }

  isRecord(best: Best): boolean {
    return best !== this.yardstick().unranked[best.kind];
  }

  /** The state in which a lap began, if it is the best that has just been driven. */
  startOf(best: Best): State | undefined {
    return isSameLap(best, this.latestBest?.best) ? this.latestBest?.start : undefined;
  }

  /** Returns the lap that has just become a record, if one has. */
  afterTick(): Best | undefined {
    let record: Best | undefined;
    const { race, deltas, car } = this;
    const gates = race.world.course.track.checkpoints.length;
    while (deltas.length < gatesPassed(race.world, car)) {
      const lap = Math.floor(deltas.length / gates);
      const gate = deltas.length % gates;
      const hadOneTuning = race.timings[car].lapStart(lap) >= race.tunedAt;
      const best = hadOneTuning ? this.best(kindOfLap(lap)) : undefined;
      deltas.push(best && shownDifference(race.timings[car].split(lap, gate), best.splits[gate]));
      if (gate < gates - 1) continue;
      if (hadOneTuning && this.book) record = this.finishLap(lap, best);
      this.lapStart = copyState(race.world.state);
    }
    return record;
  }

  /** Returns it if it is a record. */
  judgeScore(score: number): Best | undefined {
    return this.judge(scoreAsBest(score, this.race.drive()), !this.race.unranked);
  }

  /** For a drift run that has reached its finish. Returns it if it is a record. */
  judgeDrift(score: number): Best | undefined {
    const { race } = this;
    const timing = race.timings[this.car];
    const isRanked = !race.unranked && !timing.turnedLaps.has(0);
    return this.judge(driftAsBest(score, timing.splitsOf(0), race.drive()), isRanked);
  }

  private judge(scored: Best, isRanked: boolean): Best | undefined {
    if (!this.book) return undefined;
    const before = this.best(scored.kind);
    const isRecord = isRanked && scored.value > 0 && beats(scored, before);
    this.verdict = { scored, before, isRecord };
    if (isRecord) this.book.records.offer(scored);
    return isRecord ? scored : undefined;
  }

  private finishLap(lap: number, toBeat: Best | undefined): Best | undefined {
    const { race } = this;
    const timing = race.timings[this.car];
    const value = timing.lapTime(lap);
    // An unranked lap is a time to beat, but does not stand in the way of a record.
    const isRanked = !race.unranked && !timing.turnedLaps.has(lap);
    const rival = isRanked ? this.yardstick().board?.of(kindOfLap(lap)) : toBeat;
    if (rival && value >= rival.value) return undefined;
    const splits = timing.splitsOf(lap);
    const best = { kind: kindOfLap(lap), value, lap, splits, drive: race.drive(lap + 1, this.car) };
    this.latestBest = { best, start: this.lapStart };
    if (!isRanked) {
      this.yardstick().unranked[best.kind] = best;
      return undefined;
    }
    this.book?.records.offer(best);
    this.recordLaps.add(lap);
    return best;
  }
}
