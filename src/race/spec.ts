import type { Level } from '../ai/levels.ts';
import type { Track } from '../sim/track.ts';
import type { CarSpec, Rules } from '../sim/world.ts';

/** Who sends a car's commands. */
interface Controller {
  /** A player's seat. Without one, the computer drives throughout, unless it is remote. */
  seat?: number;
  /** It is a player's, on another machine. */
  isRemote?: boolean;
  /** The computer's driver, who takes a player's car on autopilot and after its finish. */
  level: Level;
  seed: number;
}

export interface Entrant extends CarSpec {
  name: string;
  /** Its place in the list of paints; by default, its place among the entrants. */
  paint?: number;
  controller: Controller;
}

interface RaceRules extends Rules {
  /** Without one, the clock starts with the first command. */
  hasCountdown: boolean;
  /** Its cars are scored for drifting, and set no lap records. */
  isDriftRun?: boolean;
  /** The last car on each lap is out. */
  isElimination?: boolean;
}

/** A race, as one value. A car's index is its entrant's. */
export interface RaceSpec {
  track: Track;
  rules: RaceRules;
  entrants: Entrant[];
}
