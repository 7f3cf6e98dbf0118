import type { Level } from '../drivers/levels.ts';
import { startingGrid } from '../drivers/starting-grid.ts';
import { LIMITS } from '../formats/limits.ts';
import { courseOf } from '../sim/course.ts';
import type { Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Mode, Setup } from '../sim/world.ts';

export const PLAYS = ['free', 'trial', 'race', 'cup'] as const;

/** Endless laps, one standing lap, a race with rivals, or three of those for points. */
export type Play = (typeof PLAYS)[number];

/** What the player has chosen to drive. */
export interface Choice {
  mode: Mode;
  track: Track;
  play: Play;
  players: number;
  /** How many computer drivers a race has, at most. */
  rivals: number;
  level: Level;
}

export function isRace({ play }: Choice): boolean {
  return play === 'race' || play === 'cup';
}

export function carsWanted(choice: Choice): number {
  return Math.min(LIMITS.cars, choice.players + (isRace(choice) ? choice.rivals : 0));
}

/** The players are the first cars, and start at the back: the fun is in getting past. */
export function setupFor(choice: Choice, tuning: Tuning): Setup {
  const { mode, track, play, players } = choice;
  const cars = carsWanted(choice);
  const grid = cars > 1 ? startingGrid(courseOf(track), cars) : [track.start];
  const starts = [...grid.slice(-players), ...grid.slice(0, -players)];
  const laps = isRace(choice) ? track.laps : play === 'trial' ? 1 : 0;
  return { mode, track, tuning, seed: 1, laps, starts };
}
