import type { Level } from '../ai/levels.ts';
import { tracksOf } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import { MODES, modeOf } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import { isStage, type Start } from '../sim/track.ts';
import type { Tuning } from '../sim/tuning.ts';
import { courseOf } from '../track/course.ts';
import { startingGrid } from '../track/starting-grid.ts';
import { hasGarage, type LineUp, modelsOf } from './line-up.ts';
import { sharePaints } from './paints.ts';
import { PLAYS, type Play, playsOf } from './plays.ts';
import { RIVAL_NAMES } from './rival-names.ts';
import type { RaceSpec } from './spec.ts';

/** What has been chosen, from which each race is made. */
export interface Selection extends LineUp {
  play: Play;
  /** How many computer drivers a race has, at most. */
  rivals: number;
  level: Level;
  /** The computer's pace follows the player's own times, and not `level`. */
  isMatched?: boolean;
}

export function carsWanted({ players, play, rivals }: Selection): number {
  return Math.min(LIMITS.cars, players + (play.hasRivals ? rivals : 0));
}

/** The selection with these changes, and with whatever its game does not offer put right. */
export function withChanges(before: Selection, changes: Partial<Selection>): Selection {
  // A track is for lapping, so choosing one leaves a game that keeps to its own ground.
  const mode =
    changes.mode ??
    (changes.vehicle && modeOf(changes.vehicle)) ??
    (changes.track && !before.mode.lapsAnyTrack ? MODES[0] : before.mode);
  const [chosen, ...others] = changes.cars ?? before.cars ?? [];
  const vehicle =
    [changes.vehicle, before.vehicle, chosen].find(
      (each) => each && mode.vehicles.includes(each),
    ) ?? mode.vehicles[0];
  const track = changes.track ?? (mode === before.mode ? before.track : tracksOf(mode)[0].track);
  // A cup has its own tracks, so picking one asks for a single race.
  const play = changes.play ?? (before.play.rounds && changes.track ? PLAYS.race : before.play);
  const selection = {
    ...before,
    ...changes,
    mode,
    vehicle,
    cars: [hasGarage(mode) ? vehicle : chosen, ...others],
    track,
    play: playsOf(mode).includes(play) ? play : PLAYS.free,
    players: Math.min(changes.players ?? before.players, mode.players),
  };
  return withDriftCars(selection, changes);
}

/** Classic has no drift score. Choosing it leaves a drift run, and choosing a drift run leaves it. */
function withDriftCars(selection: Selection, changes: Partial<Selection>): Selection {
  const { vehicle, cars = [], players, play } = selection;
  if (!play.driftCar) return selection;
  if (!vehicle.chassis && changes.vehicle && !changes.play)
    return { ...selection, play: PLAYS.free };
  const first = vehicle.chassis ? vehicle : play.driftCar;
  const others = cars.map((car, seat) => (car?.chassis || seat >= players ? car : undefined));
  return { ...selection, vehicle: first, cars: [first, ...others.slice(1)] };
}

/**
 * The race that a selection makes. It has fewer cars than wanted if the grid has no room. `tuning` is
 * the first car's, and `own` gives that of a player in another vehicle.
 */
export function specOf(
  selection: Selection,
  tuning: Tuning,
  seed: number,
  laps?: number,
  own?: (vehicle: Vehicle) => Tuning,
): RaceSpec {
  const { mode, track, play, players, level } = selection;
  const starts = startsOf(selection);
  const models = modelsOf(selection, starts.length, tuning, own);
  const wishes = hasGarage(mode) ? selection.paints?.slice(0, players) : undefined;
  const paints = sharePaints(wishes ?? [], starts.length);
  const playerName = (seat: number): string => (players > 1 ? `Player ${seat + 1}` : 'Player');
  return {
    track,
    rules: {
      mode,
      seed: mode.isSeeded ? seed : 1,
      laps: isStage(track)
        ? 1
        : (laps ?? mode.laps ?? (play.laps === 'track' ? track.laps : play.laps)),
      passThrough: play.isAgainstClock && players > 1,
      hasCountdown: Boolean(play.hasRivals || (play.isAgainstClock && players > 1)),
      isDriftRun: play.driftCar && true,
    },
    entrants: starts.map((start, car) => ({
      name: car < players ? playerName(car) : RIVAL_NAMES[paints[car]],
      ...models[car],
      paint: paints[car],
      start,
      controller: { seat: car < players ? car : undefined, level, seed: seed * LIMITS.cars + car },
    })),
  };
}

/** The players are the first cars, and start at the back: the fun is in getting past. */
function startsOf(selection: Selection): Start[] {
  const { mode, track, play, players } = selection;
  const cars = carsWanted(selection);
  if (cars === players && (cars === 1 || play.isAgainstClock)) return Array(cars).fill(track.start);
  const second = track === mode.ground?.track && mode.ground.secondStart;
  if (second) {
    // Any further players line up on either side of the first two.
    const { x, y } = track.start;
    const beside = (gaps: number): Start => ({
      ...second,
      x: x + gaps * (second.x - x),
      y: y + gaps * (second.y - y),
    });
    return [track.start, second, beside(-1), beside(2)].slice(0, cars);
  }
  const grid = startingGrid(courseOf(track), cars);
  return [...grid.slice(-players), ...grid.slice(0, -players)];
}
