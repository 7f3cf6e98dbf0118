import type { Bests } from './bests.ts';
import type { Session } from './session.ts';
import { kindOfLap } from './timing.ts';

export interface Split {
  lap: number;
  gate: number;
  time: number;
  /** Seconds behind the best lap of the same kind, as it stood then; negative when ahead. */
  delta: number | undefined;
}

/** Compares one car's splits with the best, and offers its laps as new bests. */
export class LapJudge {
  /** The latest split at each gate. */
  readonly splits: Split[] = [];
  latest: Split | undefined;

  constructor(
    private readonly session: Session,
    private readonly car: number,
    private readonly bests: () => Bests,
  ) {}

  afterTick(): void {
    const { world, timings } = this.session;
    const gates = world.course.track.checkpoints.length;
    const { lap, checkpoint } = world.state.cars[this.car];
    let judged = this.latest ? this.latest.lap * gates + this.latest.gate + 1 : 0;
    for (; judged < lap * gates + checkpoint; judged++) {
      const split = this.judge(Math.floor(judged / gates), judged % gates);
      this.splits[split.gate] = this.latest = split;
      if (split.gate < gates - 1 || !this.hadOneTuning(split.lap)) continue;
      this.bests().offer(kindOfLap(split.lap), {
        time: split.time,
        splits: timings[this.car].splitsOf(split.lap),
        ranked: !this.session.unranked,
      });
    }
  }

  private judge(lap: number, gate: number): Split {
    const time = this.session.timings[this.car].split(lap, gate);
    const best = this.hadOneTuning(lap) ? this.bests().of(kindOfLap(lap)) : undefined;
    return { lap, gate, time, delta: best && time - best.splits[gate] };
  }

  private hadOneTuning(lap: number): boolean {
    return this.session.timings[this.car].lapStart(lap) >= this.session.tunedAt;
  }
}
