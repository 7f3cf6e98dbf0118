import type { Pose } from '../sim/car.ts';
import { DT } from '../sim/time.ts';
import type { Best, BestKind } from './bests.ts';
import { ghostOf } from './ghost.ts';
import type { LapJudge } from './lap-judge.ts';
import type { Session } from './session.ts';
import { kindOfLap } from './timing.ts';

/** Laps or a score to beat that are not the player's current best. */
export interface Challenger {
  name: string;
  bests: Partial<Record<BestKind, Best>>;
  /** So that the player meets the same traffic. */
  seed: number;
}

/** Runs a ghost beside the first car. It sets off anew with each of that car's laps. */
export class GhostRace {
  /** The lap that the ghost is driving. */
  best: Best | undefined;
  /** Seconds that the car is behind the ghost, here and now. */
  gap: number | undefined;
  private readonly pose: Pose = { x: 0, y: 0, heading: 0 };
  /** The player's latest ghosts on this track, which stay on to be measured against when the tuning changes. */
  private earlier: Challenger['bests'] = {};

  forget(): void {
    this.earlier = {};
  }

  /** A challenger's ghost comes first; without `own`, the player's is not shown. */
  update(session: Session, challenger?: Challenger, own?: LapJudge): void {
    const { frame, world } = session;
    const [car] = world.state.cars;
    const kind = kindOfLap(car.lap);
    const showsOwn = own && session.names.length === 1 && !session.isRecordingFull.value;
    if (showsOwn) {
      this.earlier.standing = own.best('standing') ?? this.earlier.standing;
      this.earlier.flying = own.best('flying') ?? this.earlier.flying;
    }
    const bests = challenger?.bests ?? (showsOwn ? this.earlier : undefined);
    this.best = car.finishTime > 0 ? undefined : bests?.[kind];
    this.gap = frame.ghost = undefined;
    if (!this.best) return;
    const ghost = ghostOf(this.best);
    const lapTime = world.state.tick * DT - car.lapStart;
    if (ghost.poseAt(lapTime - (1 - frame.blend) * DT, this.pose)) frame.ghost = this.pose;
    this.gap = session.hasStarted ? lapTime - ghost.timeNear(car) : 0;
  }
}
