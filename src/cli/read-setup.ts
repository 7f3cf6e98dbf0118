import { existsSync } from 'node:fs';
import { BUILT_IN_TRACKS, findBuiltIn } from '../formats/built-in-tracks.ts';
import type { Contents } from '../formats/contents.ts';
import type { Wanted } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { isLink } from '../formats/link-text.ts';
import { shorten } from '../formats/schema.ts';
import { parseSetup } from '../formats/setup-file.ts';
import { parseTrack } from '../formats/track-file.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { classic } from '../games/grip/rules/classic.ts';
import { grip } from '../games/grip/rules/mode.ts';
import { VEHICLES } from '../games/modes.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';
import { readInput } from './input.ts';
import { type Option, type OptionValues, UsageError } from './subcommand.ts';

const TRACK: Wanted = { name: 'a track', kinds: ['track', 'draft'] };
const TUNING: Wanted = { name: 'a tuning', kinds: ['tuning', 'setup', 'emptyJson'] };

/** A built-in's name, a file or a link. */
export function readTrack(name: string): Promise<Track> {
  return readTrackAs(name, parseTrack);
}

export async function readTrackAs<T>(
  name: string,
  parse: (data: unknown) => T,
): Promise<Track | T> {
  const builtIn = findBuiltIn(name);
  if (builtIn) return builtIn.track;
  if (existsSync(name) || isLink(name)) return readInput(name, TRACK, ({ data }) => parse(data));
  const ids = BUILT_IN_TRACKS.map(({ id }) => id).join(', ');
  throw new Error(`${name}: no such file or built-in track (${ids})`);
}

const CAR_IDS = grip.vehicles.map(({ id }) => id);

/** For the options of a command that calls `readCar`. */
export const CAR_OPTION: Option = { value: 'NAME', help: `${CAR_IDS.join(', ')}; default classic` };

/** What `--car` and `--tuning` name. A setup names its own car, and the default tuning is stock. */
export async function readCar({ car, tuning }: OptionValues): Promise<CarModel> {
  const named = car === undefined ? undefined : vehicleOption(String(car));
  if (tuning !== undefined) {
    return readInput(String(tuning), TUNING, (contents) => carOf(contents, named));
  }
  const vehicle = named ?? classic;
  return { vehicle, tuning: stockTuning(vehicle.parameters) };
}

function vehicleOption(given: string): Vehicle {
  const vehicle = grip.vehicles.find(({ id }) => id === given.toLowerCase());
  if (vehicle) return vehicle;
  throw new UsageError(`--car must be one of ${CAR_IDS.join(', ')}, not "${shorten(given)}"`);
}

function carOf({ kind, data }: Contents, named: Vehicle | undefined): CarModel {
  const setup = kind === 'setup' ? parseSetup(data) : undefined;
  const keys = Object.keys(data as object);
  const fitting = setup
    ? [setup.vehicle]
    : VEHICLES.filter(({ parameters }) => keys.every((key) => key in parameters));
  const cars = fitting.filter((each) => grip.vehicles.includes(each));
  if (cars.length === 0 && fitting.length > 0) {
    const reason = `this is a ${kind} for ${fitting[0].title}, not ${grip.title}; drop it on the game’s page`;
    throw new InputError('', reason);
  }
  const vehicle = named ?? (cars.length === 1 ? cars[0] : classic);
  if (cars.length > 0 && !cars.includes(vehicle)) {
    const choices = cars.map(({ id }) => `--car ${id}`).join(' or ');
    throw new InputError('', `this ${kind} is not for ${vehicle.title}; give ${choices}`);
  }
  return { vehicle, tuning: setup?.tuning ?? parseTuning(data, vehicle.parameters) };
}
