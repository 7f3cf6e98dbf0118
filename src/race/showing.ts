import type { ReadonlySignal } from '@preact/signals-core';
import type { DriftScorer } from '../games/grip/rules/drift/scorer.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import type { Best, BestKind } from './bests.ts';
import type { Frame } from './frame.ts';
import { TURNED_BY_RECOVER } from './ranking.ts';
import type { Review } from './review.ts';
import type { Phase } from './runner.ts';
import type { Timing } from './timing.ts';
import type { Trail } from './trail.ts';

/** A drive on the screen, live or replayed: what the view, the HUD and the sound read. */
export interface Showing {
  readonly world: World;
  readonly frame: Frame;
  /** One for each car. In a replay they run ahead of the state. */
  readonly timings: readonly Timing[];
  /** One for each car of a race; they too run ahead in a replay. */
  readonly trails: readonly Trail[];
  /** By car, in a drift run. They too run ahead. */
  readonly drifts?: readonly (DriftScorer | undefined)[];
  /** A replay is always `driving`. */
  readonly phase: ReadonlySignal<Phase>;
  readonly names: readonly string[];
  readonly retired?: ReadonlySet<number>;
  /** The cars that an elimination race has lost so far, in the order in which they went. */
  readonly out: readonly number[];
  /** Why the drive can set no record, if it cannot. */
  readonly unranked: string | undefined;
  /** The cars that the cameras, the HUD and the sound follow. */
  readonly followed: ReadonlySignal<readonly number[]>;
  /** Times full speed. */
  readonly rate: ReadonlySignal<number>;
  /** The one that it is known by. */
  readonly tuning: ReadonlySignal<Tuning>;
  /** Only a replay has one. */
  readonly review?: Review;
  bestOf(car: number, kind: BestKind): Best | undefined;
  /** Plays `seconds` of real time, and returns the game time that this was. */
  advance(seconds: number, afterTick: (world: World) => void): number;
}

/** Why one of a car's laps earns no record or medal, if it does not. */
export function whyLapUnranked(
  { unranked, timings }: Pick<Showing, 'unranked' | 'timings'>,
  car: number,
  lap: number,
): string | undefined {
  return unranked ?? (timings[car].turnedLaps.has(lap) ? TURNED_BY_RECOVER : undefined);
}
