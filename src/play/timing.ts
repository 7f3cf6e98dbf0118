import type { World } from '../sim/world.ts';

/** A lap from rest is slower than one begun at speed, so the two are never compared. */
export type LapKind = 'standing' | 'flying';

export function kindOfLap(lap: number): LapKind {
  return lap === 0 ? 'standing' : 'flying';
}

/** When one car passed each gate of a drive. Laps and gates count from 0; times are seconds. */
export class Timing {
  /** Since its lap began, for every gate passed, in order. */
  private readonly splits: number[] = [];
  /** Since tick 0, for every lap begun. */
  private readonly lapStarts = [0];
  private readonly gates: number;

  constructor(
    world: World,
    private readonly car: number,
  ) {
    this.gates = world.course.track.checkpoints.length;
  }

  afterTick({ events }: World): void {
    for (let i = 0; i < events.count; i++) {
      const { kind, car, value } = events.list[i];
      if (car !== this.car) continue;
      if (kind === 'gate') this.splits.push(value);
      if (kind === 'lap') this.lapStarts.push(this.lapStarts[this.lapsDone] + value);
    }
  }

  get lapsDone(): number {
    return this.lapStarts.length - 1;
  }

  lapStart(lap: number): number {
    return this.lapStarts[lap];
  }

  split(lap: number, gate: number): number {
    return this.splits[lap * this.gates + gate];
  }

  splitsOf(lap: number): number[] {
    return this.splits.slice(lap * this.gates, (lap + 1) * this.gates);
  }

  lapTime(lap: number): number {
    return this.split(lap, this.gates - 1);
  }
}
