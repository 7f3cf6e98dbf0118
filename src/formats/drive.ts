import type { Tape } from '../sim/tape.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Scenario } from '../track/scenario.ts';

/** A test manoeuvre, a replay, a ghost or the content of a link. */
export interface Drive {
  scenario: Scenario;
  /** One for each car. The first car's is the length of the drive. */
  tapes: Tape[];
  /** What each car is called, where it has a name. */
  names?: (string | undefined)[];
  /** In order of tick. */
  retunes?: Retune[];
  /** A computer drove part of it, or it ran at less than full speed. */
  assisted?: boolean;
  claim?: Claim;
}

/** The whole tuning, from `tick` on. */
export interface Retune {
  tick: number;
  tuning: Tuning;
}

/** What a drive says that its first car achieves. */
interface Claim {
  laps?: number[];
  score?: number;
  drift?: number;
}

/** A drift run is one lap that claims a drift score. Any other drive is known by its times. */
export function isDriftRun({ claim, scenario }: Drive): boolean {
  return claim?.drift !== undefined && scenario.laps === 1;
}

/** A time or a score as a claim gives it: to three decimals. */
export function asClaimed(value: number): number {
  return Number(value.toFixed(3));
}
