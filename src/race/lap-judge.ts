import { copyState, type State } from '../sim/world.ts';
import { type Best, type BestKind, type Board, beats, type Records, scoreAsBest } from './bests.ts';
import type { Session } from './session.ts';
import { gatesPassed, kindOfLap, shownDifference } from './timing.ts';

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
    private readonly session: Session,
    private readonly car: number,
    private readonly records: Records,
    /** The records to compare with; none in a race, which does not start from the same place. */
    private readonly board: () => Board | undefined,
  ) {}

  /** It holds this drive's unranked laps, so that a tuner who never restarts still has a time to beat. */
  yardstick(): Yardstick {
    const board = this.board();
    const { tunedAt } = this.session;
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

  afterTick(): void {
    const { session, deltas, car } = this;
    const gates = session.world.course.track.checkpoints.length;
    while (deltas.length < gatesPassed(session.world, car)) {
      const lap = Math.floor(deltas.length / gates);
      const gate = deltas.length % gates;
      const hadOneTuning = session.timings[car].lapStart(lap) >= session.tunedAt;
      const best = hadOneTuning ? this.best(kindOfLap(lap)) : undefined;
      deltas.push(
        best && shownDifference(session.timings[car].split(lap, gate), best.splits[gate]),
      );
      if (gate < gates - 1) continue;
      if (hadOneTuning) this.finishLap(lap, best);
      this.lapStart = copyState(session.world.state);
    }
    if (car === 0 && session.score !== undefined && !this.verdict) this.finishGo(session.score);
  }

  private finishGo(score: number): void {
    const scored = scoreAsBest(score, this.session.drive());
    const before = this.best('score');
    const isRecord = !this.session.unranked && score > 0 && beats(scored, before);
    this.verdict = { scored, before, isRecord };
    if (isRecord) this.records.offer(scored);
  }

  private finishLap(lap: number, toBeat: Best | undefined): void {
    const { session } = this;
    const timing = session.timings[this.car];
    const value = timing.lapTime(lap);
    if (toBeat && value >= toBeat.value) return;
    const splits = timing.splitsOf(lap);
    const best = { kind: kindOfLap(lap), value, lap, splits, drive: session.drive(lap + 1) };
    this.latestBest = { best, start: this.lapStart };
    if (session.unranked) {
      this.yardstick().unranked[best.kind] = best;
    } else {
      this.records.offer(best);
      this.recordLaps.add(lap);
    }
  }
}
