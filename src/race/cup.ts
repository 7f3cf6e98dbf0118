import * as v from 'valibot';
import {
  BUILT_IN_TRACKS,
  type BuiltInTrack,
  builtInOf,
  findBuiltIn,
} from '../formats/built-in-tracks.ts';
import { InputError } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import { fields, list, parse, shorten, whole } from '../formats/schema.ts';
import { parseTrack, trackToJson } from '../formats/track-file.ts';
import { MODES } from '../games/modes.ts';
import type { Track } from '../sim/track.ts';

/** By place. */
export const CUP_POINTS: readonly number[] = [10, 8, 6, 5, 4, 3, 2, 1];

export const MOST_ROUNDS = 12;

export const CUP_TRACKS: readonly Track[] = BUILT_IN_TRACKS.slice(0, 3).map(({ track }) => track);

/** The cars of one race, by index, in finishing order. A cup's points come from a list of these. */
export type Order = readonly number[];

export interface Round {
  /** A built-in's revision, or else a track's whole file, which no later edit or deletion can reach. */
  track: string | object;
  laps: number;
}

/** The cup in progress, as it is stored. */
export interface Cup {
  /** Without any, they are `CUP_TRACKS`. */
  rounds?: readonly Round[];
  /** Those that have been run. */
  races: readonly Order[];
  /** How many of the cars in those races were players'. Release 0.2 did not store it. */
  players?: number;
}

const parsed = new WeakMap<object, Track>();

export function roundOn(track: Track, laps: number): Round {
  const revision = builtInOf(track)?.revision;
  if (revision) return { track: revision, laps };
  const file = trackToJson(track);
  parsed.set(file, track);
  return { track: file, laps };
}

export function trackOfRound({ track }: Round): Track {
  if (typeof track !== 'string') {
    if (!parsed.has(track)) parsed.set(track, parseTrack(track));
    return parsed.get(track) as Track;
  }
  return (findBuiltIn(track) as BuiltInTrack).track;
}

export function roundsOf({ rounds }: Cup): readonly Round[] {
  return rounds ?? CUP_TRACKS.map((track) => roundOn(track, track.laps));
}

/** The races that count towards the next one: none after the last round, when the cup begins again. */
export function racesSoFar(cup: Cup): readonly Order[] {
  return cup.races.length < roundsOf(cup).length ? cup.races : [];
}

/** The number of players that a cup is tied to once it has points, since a point belongs to a car's index. */
export function playersOf(cup: Cup): number | undefined {
  return racesSoFar(cup).length > 0 ? cup.players : undefined;
}

/** The cup with the result of a race that was run in `before`, unless another tab has gone on meanwhile. */
export function withRace(cup: Cup, before: Cup, order: Order, players: number): Cup {
  const stateOf = (each: Cup): string => JSON.stringify([each.rounds, racesSoFar(each).length]);
  if (stateOf(cup) !== stateOf(before)) return cup;
  return { ...cup, races: [...racesSoFar(before), order], players };
}

/** Best first. A tie goes to the car that did better in the latest race. */
export function cupTable(races: readonly Order[]): { car: number; points: number }[] {
  const pointsOf = (car: number): number =>
    races.reduce((sum, order) => sum + (CUP_POINTS[order.indexOf(car)] ?? 0), 0);
  const cars = [...new Set(races.toReversed().flat())];
  return cars.map((car) => ({ car, points: pointsOf(car) })).sort((a, b) => b.points - a.points);
}

const roundSchema = fields({
  track: v.union([v.string(), v.looseObject({})], 'must be a track'),
  laps: whole(1, LIMITS.laps),
});

const cupSchema = fields({
  rounds: v.optional(v.pipe(list(roundSchema, MOST_ROUNDS), v.nonEmpty('is empty'))),
  races: list(list(whole(0, LIMITS.cars - 1), LIMITS.cars), MOST_ROUNDS),
  players: v.optional(whole(1, MODES[0].players)),
});

/** Release 0.2 stored the races alone. */
export function parseCup(data: unknown): Cup {
  const cup = parse(cupSchema, Array.isArray(data) ? { races: data } : data);
  for (const round of cup.rounds ?? []) {
    if (typeof round.track !== 'string') trackOfRound(round);
    else if (!findBuiltIn(round.track))
      throw new InputError('rounds', `there is no built-in track ${shorten(round.track)}`);
  }
  return cup;
}
