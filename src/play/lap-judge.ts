import { type Best, type BestKind, Board, beats, type Records, scoreAsBest } from './bests.ts';
import type { Session } from './session.ts';
import { gatesPassed, kindOfLap } from './timing.ts';

/** Compares one player's splits and score with the best, and offers them as records. */
export class LapJudge {
  /** For every gate passed: seconds behind the best lap of its kind, as that stood then. */
  readonly deltas: (number | undefined)[] = [];
  /** The laps of this drive that became records. */
  readonly recordLaps = new Set<number>();
  /** Set when the go ends with a score. */
  verdict: { scored: Best; before: Best | undefined; isRecord: boolean } | undefined;
  /** This drive's own bests, so that a tuner who never restarts still has a time to beat. */
  private own = new Board();
  private tunedAt = 0;

  constructor(
    private readonly session: Session,
    private readonly car: number,
    private readonly records: Records,
    /** The records to compare with; none in a race, which does not start from the same place. */
    private readonly board: () => Board | undefined,
  ) {}

  best(kind: BestKind): Best | undefined {
    const own = this.tunedAt === this.session.tunedAt ? this.own.of(kind) : undefined;
    const record = this.board()?.of(kind);
    return own && beats(own, record) ? own : record;
  }

  isRecord(best: Best): boolean {
    return best === this.board()?.of(best.kind);
  }

  afterTick(): void {
    const { session, deltas, car } = this;
    const gates = session.world.course.track.checkpoints.length;
    while (deltas.length < gatesPassed(session.world, car)) {
      const lap = Math.floor(deltas.length / gates);
      const gate = deltas.length % gates;
      const hadOneTuning = session.timings[car].lapStart(lap) >= session.tunedAt;
      const best = hadOneTuning ? this.best(kindOfLap(lap)) : undefined;
      deltas.push(best && session.timings[car].split(lap, gate) - best.splits[gate]);
      if (gate === gates - 1 && hadOneTuning) this.finishLap(lap, best);
    }
    if (car === 0 && session.score !== undefined && !this.verdict) this.finishGo(session.score);
  }

  private finishGo(score: number): void {
    const scored = scoreAsBest(score, this.session.drive());
    const before = this.best('score');
    const isRecord = !this.session.unranked && beats(scored, before);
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
    if (this.tunedAt !== session.tunedAt) this.own = new Board();
    this.tunedAt = session.tunedAt;
    this.own.offer(best);
    if (session.unranked) return;
    this.records.offer(best);
    this.recordLaps.add(lap);
  }
}
