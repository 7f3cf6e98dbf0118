// From a room's players and rules to a race that the server and every browser build alike.

import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { type RacePlan, type RoomRules, vehicleNamed } from '../../formats/room-parts.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import { isStage, type Track } from '../../sim/track.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import { courseOf } from '../../track/course.ts';
import { startingGrid } from '../../track/starting-grid.ts';
import { suitedStock } from '../line-up.ts';
import { sharePaints } from '../paints.ts';
import { RIVAL_NAMES } from '../rival-names.ts';
import type { RaceSpec } from '../spec.ts';

/** A player, in the car and setup that the rules give them. */
export type Starter = Required<Omit<RacePlan['entrants'][number], 'start'>>;

/** What a race is planned from. */
export interface Entry {
  number: number;
  seed: number;
  rules: RoomRules;
  /** From the front of the grid. Rivals start ahead of them, and drive their cars in turn. */
  starters: Starter[];
}

/** Throws an `InputError` if the grid has no room for every player. */
export function planRace({ number, seed, rules, starters }: Entry, track: Track): RacePlan {
  const { hasContact, level } = rules;
  const grid = startingGrid(courseOf(track), Math.min(LIMITS.cars, starters.length + rules.rivals));
  const rivals = grid.length - starters.length;
  if (rivals < 0)
    throw new InputError('', `this track has room for only ${grid.length} on the grid`);
  const paints = sharePaints(
    starters.map(({ paint }) => paint),
    grid.length,
  );
  const entrants = paints.map((paint, index) => {
    if (index < starters.length) return { ...starters[index], paint, start: grid[rivals + index] };
    const { car, tuning } = starters[index % starters.length];
    return {
      name: RIVAL_NAMES[paint],
      car,
      tuning: rules.setup === 'fixed' ? tuning : suitedStock(vehicleNamed(car), track),
      paint,
      start: grid[index - starters.length],
    };
  });
  const laps = isStage(track) ? 1 : rules.laps;
  // The server must race what the browsers will read, in which −0 has become 0.
  return JSON.parse(JSON.stringify({ number, seed, laps, hasContact, level, entrants }));
}

/** `seatOf` gives the seat of a player's car, if it is driven on this machine. */
export function specOfPlan(
  { laps, hasContact, level, seed, entrants }: RacePlan,
  track: Track,
  seatOf: (car: number) => number | undefined,
): RaceSpec {
  // Cars that hold one object share what is worked out for it, and its lines in a drive's file.
  const shared = (car: string, tuning: Tuning): Tuning =>
    entrants.find((each) => each.car === car && changedKeys(each.tuning, tuning).length === 0)
      ?.tuning ?? tuning;
  return {
    track,
    rules: {
      mode: grip,
      seed: 1,
      laps,
      passThrough: !hasContact,
      delayedTow: true,
      hasCountdown: true,
    },
    entrants: entrants.map(({ name, car, tuning, paint, start, member }, index) => {
      const seat = member === undefined ? undefined : seatOf(index);
      const isRemote = member !== undefined && seat === undefined;
      return {
        name,
        vehicle: vehicleNamed(car),
        tuning: shared(car, tuning),
        paint,
        start,
        controller: { seat, isRemote, level, seed: seed * LIMITS.cars + index },
      };
    }),
  };
}
