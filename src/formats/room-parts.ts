// What the messages of a room are made of.

import * as v from 'valibot';
import { LEVELS } from '../ai/levels.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { Vehicle } from '../sim/mode.ts';
import { isLegal, type Tuning } from '../sim/tuning.ts';
import { LIMITS } from './limits.ts';
import { shownText } from './player-name.ts';
import { ROOM_LIMITS } from './room-limits.ts';
import { between, fields, finite, flag, list, oneOf, type Schema, whole } from './schema.ts';

/** Past the end of the page's list, a paint starts again from the first. */
const LAST_PAINT = 63;

export const count = whole(0, Number.MAX_SAFE_INTEGER);
export const playerName = shownText(LIMITS.playerNameLength);
export const car = oneOf(grip.vehicles.map(({ id }) => id));
export const paint = whole(0, LAST_PAINT);

export function vehicleNamed(id: string): Vehicle {
  return grip.vehicles.find((vehicle) => vehicle.id === id) as Vehicle;
}

function legalSetup({ parameters }: Vehicle): Schema<Tuning> {
  const values = Object.entries(parameters).map(
    ([key, { options, min, max }]) => [key, (options ? whole : between)(min, max)] as const,
  );
  return v.pipe(
    fields(Object.fromEntries(values)),
    v.check((tuning) => isLegal(parameters, tuning), 'is not a legal setup'),
  );
}

/** What a player chooses. They have a setup for every car, since the rules may give them the host's. */
export const choicesSchema = fields({
  name: playerName,
  car,
  paint,
  setups: fields(Object.fromEntries(grip.vehicles.map((each) => [each.id, legalSetup(each)]))),
});

export type PlayerChoices = v.InferOutput<typeof choicesSchema>;

/** Any car in any legal setup; the host's car in any legal setup; the host's car and setup. */
export const SETUP_RULES = ['open', 'car', 'fixed'] as const;

export const rulesSchema = fields({
  laps: whole(1, ROOM_LIMITS.laps),
  setup: oneOf(SETUP_RULES),
  hasContact: flag,
  /** At most: they take the places that people leave. */
  rivals: whole(0, LIMITS.cars - 1),
  level: oneOf(LEVELS),
  /** Nobody new may come in. */
  isLocked: flag,
});

export type RoomRules = v.InferOutput<typeof rulesSchema>;

export const FIRST_RULES: RoomRules = {
  laps: 2,
  setup: 'open',
  hasContact: true,
  rivals: 0,
  level: 'easy',
  isLocked: false,
};

const entrantSchema = fields({
  name: playerName,
  car,
  tuning: v.record(v.string(), finite),
  paint,
  start: fields({
    x: finite,
    y: finite,
    heading: finite,
    vx: v.optional(finite),
    vy: v.optional(finite),
  }),
  /** The id of the person who drives it. A rival has none. */
  member: v.optional(count),
});

/** With its track, all that is needed to run a race. A car's index is its entrant's. */
export const planSchema = fields({
  /** It counts the room's races, from 1. */
  number: count,
  laps: whole(1, ROOM_LIMITS.laps),
  hasContact: flag,
  level: oneOf(LEVELS),
  seed: count,
  entrants: v.pipe(list(entrantSchema, LIMITS.cars), v.nonEmpty('is empty')),
});

export type RacePlan = v.InferOutput<typeof planSchema>;
