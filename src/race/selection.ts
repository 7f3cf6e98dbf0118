import type { Level } from '../ai/levels.ts';
import { LIMITS } from '../formats/limits.ts';
import { courseOf } from '../sim/course.ts';
import type { Mode } from '../sim/mode.ts';
import type { Start, Track } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import type { Scenario } from '../sim/world.ts';
import { startingGrid } from '../track/starting-grid.ts';
import { CUP_TRACKS } from './cup.ts';

export const PLAYS = ['free', 'trial', 'race', 'cup'] as const;

/** Endless laps, one standing lap, a race with rivals, or three of those for points. */
export type Play = (typeof PLAYS)[number];

/** What the player has chosen to drive. */
export interface Selection {
  mode: Mode;
  track: Track;
  play: Play;
  players: number;
  /** How many computer drivers a race has, at most. */
  rivals: number;
  level: Level;
}

export function isRace({ play }: Selection): boolean {
  return play === 'race' || play === 'cup';
}

export function carsWanted(choice: Selection): number {
  return Math.min(LIMITS.cars, choice.players + (isRace(choice) ? choice.rivals : 0));
}

/** The choice with whatever its mode does not offer put right. */
export function settled(choice: Selection): Selection {
  const { mode } = choice;
  const play = mode.hasRivals ? choice.play : 'free';
  const track = play === 'cup' ? CUP_TRACKS[0] : choice.track;
  return { ...choice, play, track, players: Math.min(choice.players, mode.players) };
}

export function setupFor(choice: Selection, tuning: Tuning, seed: number): Scenario {
  const { mode, track, play } = choice;
  const laps = mode.laps ?? (isRace(choice) ? track.laps : play === 'trial' ? 1 : 0);
  return { mode, track, tuning, seed: mode.isSeeded ? seed : 1, laps, starts: startsFor(choice) };
}

/** The players are the first cars, and start at the back: the fun is in getting past. */
function startsFor(choice: Selection): Start[] {
  const { mode, track, players } = choice;
  const cars = carsWanted(choice);
  if (cars === 1) return [track.start];
  if (track === mode.ground?.track && mode.ground.secondStart)
    return [track.start, mode.ground.secondStart];
  const grid = startingGrid(courseOf(track), cars);
  return [...grid.slice(-players), ...grid.slice(0, -players)];
}
