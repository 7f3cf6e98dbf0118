import type { ChainEnd, DriftScorer } from '../games/grip/rules/drift/scorer.ts';
import type { World } from '../sim/world.ts';
import type { Best } from './bests.ts';

/** Seconds behind the best lap of its kind, if a judge had one to compare with. */
type Delta = number | undefined;

/** What happens in a race, in confirmed ticks. Laps count from 0, and times are seconds. */
export type RaceEvent =
  /** Each whole second, and 0 at the start. */
  | { kind: 'countdown'; seconds: number }
  /** Any gate but the finish line. */
  | { kind: 'gate'; car: number; delta?: Delta }
  | {
      kind: 'lap';
      car: number;
      lap: number;
      time: number;
      isLast: boolean;
      delta?: Delta;
      isRecord?: boolean;
    }
  | { kind: 'record'; car: number; best: Best }
  /** In a drift run, a chain has been banked or lost. */
  | { kind: 'chain'; car: number; end: ChainEnd }
  /** `out` is of an elimination race. */
  | { kind: 'miss' | 'finish' | 'retire' | 'out'; car: number }
  /** `isLate` if the medal times were found only after the finish. */
  | { kind: 'medal'; car: number; isLate: boolean }
  /** The players have their result; every car has; the recording can hold no more. */
  | { kind: 'decided' | 'over' | 'recording full' };

export type RaceListener = (event: RaceEvent) => void;

export class RaceEvents {
  private readonly listeners = new Set<RaceListener>();

  readonly emit: RaceListener = (event) => {
    for (const listener of this.listeners) listener(event);
  };

  /** Returns the function that stops listening. */
  listen(listener: RaceListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }
}

/** The chains of a drift run that ended in the last tick. */
export function emitChains(
  { state: { tick } }: World,
  drifts: readonly (DriftScorer | undefined)[],
  emit: RaceListener,
): void {
  for (let car = 0; car < drifts.length; car++) {
    const end = drifts[car]?.at(tick).lastEnd;
    if (end?.tick === tick) emit({ kind: 'chain', car, end });
  }
}

/** The gates, laps and finishes of the last tick. Those after a car's finish are left out. */
export function emitProgress({ events, state, laps }: World, emit: RaceListener): void {
  for (let i = 0; i < events.count; i++) {
    const { kind, car, value } = events.list[i];
    const { lap, checkpoint, finishTime } = state.cars[car];
    if (kind === 'gate' && checkpoint > 0 && finishTime === 0) emit({ kind, car });
    if (kind === 'lap' && (laps === 0 || lap <= laps))
      emit({ kind, car, lap: lap - 1, time: value, isLast: lap === laps });
    if (kind === 'finish') emit({ kind, car });
  }
}
