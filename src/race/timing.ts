import { asClaimed } from '../formats/drive.ts';
import type { Car } from '../sim/car.ts';
import { HOLD_TICKS } from '../sim/recover.ts';
import { DT } from '../sim/time.ts';
import type { World } from '../sim/world.ts';
import { timeToTurn } from './ranking.ts';

/** A lap from rest is slower than one begun at speed, so the two are never compared. */
export type LapKind = 'standing' | 'flying';

export function kindOfLap(lap: number): LapKind {
  return lap === 0 ? 'standing' : 'flying';
}

/** The difference of two times as they are shown, to the millisecond, so that it adds up by eye. */
export function shownDifference(time: number, other: number): number {
  return asClaimed(asClaimed(time) - asClaimed(other));
}

/** The number of gates that a car has passed in all. Those after its finish do not count. */
export function gatesPassed({ state, course, laps }: World, car: number): number {
  const gates = course.track.checkpoints.length;
  const passed = state.cars[car].lap * gates + state.cars[car].checkpoint;
  return laps > 0 ? Math.min(passed, laps * gates) : passed;
}

/** A copy of a car that has just passed a gate, or started, put back to that point. */
export function atGate(car: Car): Car {
  return { ...car, x: car.gateX, y: car.gateY };
}

/** When one car passed each gate of a drive. Laps and gates count from 0; times are seconds. */
export class Timing {
  /** The car as it passed its latest gate, or started. */
  entry: Car;
  /** Laps in which a recovery turned the car sooner than driving could have. They earn nothing. */
  readonly turnedLaps = new Set<number>();
  /** Since tick 0. */
  private entryTime = 0;
  /** Since its lap began, for every gate passed, in order. */
  private splits: number[] = [];
  /** Since tick 0, for every lap begun. */
  private readonly lapStarts = [0];
  /** The length that the drive had when each lap was finished. */
  private readonly lapEndTicks: number[] = [];
  private readonly gates: number;

  constructor(
    world: World,
    private readonly car: number,
  ) {
    this.gates = world.course.track.checkpoints.length;
    this.entry = atGate(world.state.cars[car]);
  }

  afterTick({ events, state, tunings, vehicles }: World): void {
    for (let i = 0; i < events.count; i++) {
      const { kind, car, value } = events.list[i];
      if (car !== this.car) continue;
      if (kind === 'gate') {
        this.splits.push(value);
        this.entry = atGate(state.cars[car]);
        this.entryTime = this.lapStarts[this.lapsDone] + value;
      }
      if (kind === 'recover') {
        const taken = (state.tick + HOLD_TICKS) * DT - this.entryTime;
        const agility = vehicles[car].agility?.(tunings[car]);
        if (agility && taken < timeToTurn(this.entry, state.cars[car].heading, agility))
          this.turnedLaps.add(this.lapsDone);
      }
      if (kind !== 'lap') continue;
      this.lapStarts.push(this.lapStarts[this.lapsDone] + value);
      this.lapEndTicks.push(state.tick);
    }
  }

  /** Every split so far, from which `restore` makes a timing like this. */
  save(): number[] {
    return [...this.splits];
  }

  restore(splits: readonly number[]): void {
    this.splits = [...splits];
    this.lapStarts.length = 1;
    this.lapEndTicks.length = 0;
    for (let lap = 0; lap < Math.floor(splits.length / this.gates); lap++) {
      this.lapStarts.push(this.lapStarts[lap] + this.lapTime(lap));
      this.lapEndTicks.push(Math.ceil(this.lapStarts[lap + 1] / DT));
    }
  }

  get lapsDone(): number {
    return this.lapStarts.length - 1;
  }

  lapStart(lap: number): number {
    return this.lapStarts[lap];
  }

  lapEndTick(lap: number): number {
    return this.lapEndTicks[lap];
  }

  split(lap: number, gate: number): number {
    return this.splits[lap * this.gates + gate];
  }

  splitsOf(lap: number): number[] {
    return this.splits.slice(lap * this.gates, (lap + 1) * this.gates);
  }

  /** Since tick 0, for each gate of the first laps. */
  splitsOver(laps: number): number[] {
    return this.splits
      .slice(0, laps * this.gates)
      .map((split, at) => this.lapStarts[Math.floor(at / this.gates)] + split);
  }

  lapTime(lap: number): number {
    return this.split(lap, this.gates - 1);
  }

  lapTimes(): number[] {
    return Array.from({ length: this.lapsDone }, (_, lap) => this.lapTime(lap));
  }
}
