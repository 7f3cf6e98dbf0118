// The daily track. Links name a day and not its road, so this is frozen, and uses only frozen code.

import { dayFault, dayNumber } from '../formats/calendar-day.ts';
import { InputError } from '../formats/input-error.ts';
import { shorten } from '../formats/schema.ts';
import { parseTrack, trackToJson } from '../formats/track-file.ts';
import { grip } from '../games/grip/rules/mode.ts';
import type { Vehicle } from '../sim/mode.ts';
import { createGenerator, pick } from '../sim/random.ts';
import type { Track } from '../sim/track.ts';
import { PLACES, SETTINGS, WEEKS } from './daily-kinds.ts';
import { roadOf } from './daily-road.ts';
import { shuffled } from './daily-shape.ts';

/** One standing lap, with any legal setup. */
export interface Daily {
  day: string;
  /** What sort of road it is, in words. */
  kind: string;
  track: Track;
  vehicle: Vehicle;
  goal: 'time' | 'drift';
}

/** Added to seeds, so that the draws for a day, its week and its landscape have nothing in common. */
const SALTS = { road: 0, kind: 10_000_000, setting: 20_000_000 };
/** Makes weeks begin on Mondays: day 0 was a Thursday. */
const WEEKDAY_OF_0 = 3;
/** How many days are remembered. A track keeps its course, ghosts and lines only while it is one object. */
const REMEMBERED = 16;

const recent = new Map<string, Daily>();

/** `day` is a UTC date, as YYYY-MM-DD. */
export function dailyOf(day: string): Daily {
  const daily = recent.get(day) ?? makeDaily(day);
  recent.delete(day);
  recent.set(day, daily);
  if (recent.size > REMEMBERED) recent.delete([...recent.keys()][0]);
  return daily;
}

function makeDaily(day: string): Daily {
  const fault = dayFault(day);
  if (fault) throw new InputError('', `"${shorten(day)}" is not a date: ${fault}`);
  const number = dayNumber(day);
  const generator = createGenerator(SALTS.road + number);
  const kind = dealt(WEEKS, number + WEEKDAY_OF_0, SALTS.kind);
  const setting = kind.surface === 'ice' ? 'alpine' : dealt(SETTINGS, number, SALTS.setting);
  const name = `${pick(generator, PLACES[setting])} ${pick(generator, kind.venues)}`;
  const car = pick(generator, kind.cars);
  const { road, size } = roadOf(generator, kind);
  const bare = { checkpoints: [], walls: [], surfaces: [] };
  return {
    day,
    kind: kind.title,
    track: parseTrack(trackToJson({ name, setting, size, laps: 3, roads: [road], ...bare })),
    vehicle: grip.vehicles.find(({ id }) => id === car) as Vehicle,
    goal: kind.isDriftRun ? 'drift' : 'time',
  };
}

/** Decks of one size are shuffled and dealt out in turn, so no card comes twice within a deck's length. */
function dealt<Card>(decks: readonly (readonly Card[])[], turn: number, salt: number): Card {
  const size = decks[0].length;
  const round = Math.floor(turn / size);
  return shuffled(createGenerator(salt + round), decks[round % decks.length])[turn % size];
}
