import type { Command } from './command.ts';
import type { Course } from './course.ts';
import type { Start, Track } from './track.ts';
import type { Parameters, Tuning } from './tuning.ts';
import type { Chassis } from './two-axle/chassis.ts';
// biome-ignore lint/suspicious/noImportCycles: types only; a world has a mode, whose rules take a world
import type { State, World } from './world.ts';

/** A kind of car: what can be tuned on it, and how it answers its controls. */
export interface Vehicle<S extends State = State, T extends Tuning = Tuning> {
  /** Its name in files and addresses, which no vehicle of any game shares. */
  id: string;
  title: string;
  parameters: Parameters;
  /** Named sets of values for some of the parameters, and what the panel calls them. */
  presets: Record<string, Tuning>;
  presetLabel?: string;
  /** Only a two-axle car has one. */
  chassis?: Chassis;
  /** Only a vehicle that computer drivers can drive has it. They learn the rest from `dynamicsOf`. */
  agility?(tuning: T): Agility;
  /** Turns a command into heading and velocity. */
  motion(world: World<S, T>, index: number, command: Command): void;
}

/** How quickly a car can change its way at low speed. */
export interface Agility {
  /** Radians a second. */
  readonly turnRate: number;
  /** Units a second squared. */
  readonly thrust: number;
}

/**
 * A game, as a value. Each tick runs every car's `motion` and `boundary`, then `rules` once.
 * Everything else learns what it needs from these fields, and never asks which mode it has.
 */
export interface Mode<S extends State = State, T extends Tuning = Tuning> {
  /** Its name in files and addresses. */
  id: string;
  title: string;
  /** What its cars can be. The first is the default. */
  vehicles: readonly Vehicle<S, T>[];
  /** Where it is played unless a track is given; the first built-in track if it has none. */
  ground?: Ground;
  /** How many can play at one keyboard. */
  players: number;
  /** The page offers it on every track, not only on its own ground. */
  lapsAnyTrack?: boolean;
  /** Each go gets a new seed. */
  isSeeded?: boolean;
  /** Laps to its finish, if it always has one. */
  laps?: number;
  /** What a whole go is worth, if it has records beyond laps. */
  score?: Score<S, T>;

  /** Extends the shared state into this mode's first. It may add cars that it drives itself. */
  begin(state: State, course: Course, tuning: T): S;
  /** Moves the car by its velocity, as far as the ground lets it. */
  boundary(world: World<S, T>, index: number): void;
  /** What follows from where the cars went: gates, scores, the end. */
  rules(world: World<S, T>): void;
  /** Whether the go has ended, other than by every car finishing. Ticks may still follow. */
  isOver?(world: World<S, T>): boolean;
  /** Whether it runs without waiting for a first input. */
  startsAtOnce?(tuning: T): boolean;
  /** Its own fields in a drive's result. */
  report?(world: World<S, T>): Record<string, number | boolean>;
}

interface Ground {
  /** What saved drives call it, such as `oval@1`. Its layout is frozen. */
  revision: string;
  /** It has no checkpoints if the mode has no laps. */
  track: Track;
  /** Where the second player begins. */
  secondStart?: Start;
}

interface Score<S extends State = State, T extends Tuning = Tuning> {
  label: string;
  /** `s` for a time, which is better when lower; any other is better when higher. */
  unit: string;
  /** The first car's, once the go has ended, and unchanged by later ticks; none for a failed go. */
  of(world: World<S, T>): number | undefined;
}
