import * as v from 'valibot';
import { findMode, MODES } from '../games/modes.ts';
import { packControls, unpackControls } from '../sim/command.ts';
import type { Mode, Vehicle } from '../sim/mode.ts';
import { Tape } from '../sim/tape.ts';
import { isStage, type Start, type Track } from '../sim/track.ts';
import { changedKeys, type Tuning } from '../sim/tuning.ts';
import type { CarModel } from '../sim/world.ts';
import { builtInOf, findBuiltIn, tracksOf } from './built-in-tracks.ts';
import { carToJson, parseCar } from './car-field.ts';
import type { Drive, Retune } from './drive.ts';
import { InputError, within } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { packTape, unpackTape } from './packed-tape.ts';
import {
  between,
  fields,
  finite,
  flag,
  formatVersion,
  isObject,
  list,
  name,
  oneOf,
  parse,
  shorten,
  whole,
} from './schema.ts';
import { coordinate, parseTrack, startFault, trackToJson } from './track-file.ts';
import { parseTuning } from './tuning-file.ts';

const FORMAT = 2;
/** Runs of commands up to which a saved file spells them out. */
const READABLE_RUNS = 5000;

const input = fields({
  ticks: whole(0, Number.MAX_SAFE_INTEGER),
  steer: v.optional(between(-1, 1)),
  throttle: v.optional(between(0, 1)),
  brake: v.optional(between(0, 1)),
  action: v.optional(flag),
  recover: v.optional(flag),
});

const velocity = v.optional(between(-LIMITS.startSpeed, LIMITS.startSpeed));
const startSchema = fields({
  x: v.optional(coordinate),
  y: v.optional(coordinate),
  heading: v.optional(finite),
  vx: velocity,
  vy: velocity,
});

const carFields = { name: v.optional(name), start: v.optional(startSchema), inputs: v.unknown() };
const ownModelFields = { car: v.optional(v.unknown()), tuning: v.optional(v.unknown()) };
const changeSchema = fields({ tick: whole(0, LIMITS.driveTicks), tuning: v.unknown() });
const claimSchema = fields({
  laps: v.optional(list(finite)),
  score: v.optional(finite),
  drift: v.optional(finite),
});

const driveFields = {
  format: formatVersion(FORMAT),
  mode: v.optional(oneOf(MODES.map((mode) => mode.id)), MODES[0].id),
  track: v.optional(v.unknown()),
  tuning: v.optional(v.unknown(), {}),
  seed: v.optional(whole(-(2 ** 31), 2 ** 32 - 1), 1),
  laps: v.optional(whole(0, LIMITS.laps)),
  ...carFields,
  cars: v.optional(list(fields({ ...carFields, ...ownModelFields }), LIMITS.cars - 1), []),
  changes: v.optional(list(changeSchema, LIMITS.tuningChanges), []),
  assisted: v.optional(flag, false),
  passThrough: v.optional(flag),
  claim: v.optional(claimSchema),
};
const firstSchema = fields(driveFields, 'ignored');
const secondSchema = fields(
  { ...driveFields, car: ownModelFields.car, delayedTow: v.optional(flag) },
  'ignored',
);

/** `usualTrack` is for a drive that names none, in place of its game's first. */
export function parseDrive(data: unknown, usualTrack?: Track): Drive {
  // In format 1, a drive that has `cars` may have a field of its maker's own called `car`.
  const readsCar = isObject(data) && (data.format === 2 || ('car' in data && !('cars' in data)));
  const file = parse(readsCar ? secondSchema : firstSchema, data);
  const mode = findMode(file.mode) as Mode;
  const vehicle = parseCar(readsCar ? data.car : undefined, mode, file.format) ?? mode.vehicles[0];
  const track =
    (file.track === undefined && usualTrack) ||
    within('track', () => resolveTrack(file.track, mode));
  const tuning = within('tuning', () => parseTuning(file.tuning, vehicle.parameters));
  const ownModels = file.cars.map((car, index) =>
    within(`cars[${index}]`, () => parseOwnModel(car, vehicle, mode, file.format)),
  );
  const cars = [file, ...file.cars].map((car, index) =>
    within(index === 0 ? '' : `cars[${index - 1}]`, () => ({
      name: car.name,
      start: resolveStart(track, car.start),
      tape: within('inputs', () => parseInputs(car.inputs)),
    })),
  );
  const starts = cars.map((car) => car.start);
  const laps = file.laps ?? usualLaps(mode, track);
  if (laps > 1 && isStage(track))
    throw new InputError('laps', `must be 1, not ${laps}: a stage is one run from end to end`);
  return {
    scenario: {
      mode,
      track,
      vehicle,
      tuning,
      ownModels: ownModels.some(Boolean) ? [undefined, ...ownModels] : undefined,
      seed: file.seed,
      laps,
      starts,
      passThrough: file.passThrough,
      delayedTow: (readsCar && data.delayedTow === true) || undefined,
    },
    tapes: cars.map((car) => car.tape),
    names: cars.map((car) => car.name),
    retunes: parseChanges(file.changes, vehicle, tuning),
    assisted: file.assisted,
    claim: file.claim,
  };
}

/** None for a car that is like the first. */
function parseOwnModel(
  own: { car?: unknown; tuning?: unknown },
  first: Vehicle,
  mode: Mode,
  format: number | undefined,
): CarModel | undefined {
  const vehicle = parseCar(own.car, mode, format) ?? first;
  if (vehicle === first && own.tuning === undefined) return undefined;
  if (format !== 2) throw new InputError('tuning', 'counts only in a file with "format": 2');
  return {
    vehicle,
    tuning: within('tuning', () => parseTuning(own.tuning ?? {}, vehicle.parameters)),
  };
}

function usualLaps(mode: Mode, track: Track): number {
  return isStage(track) ? 1 : (mode.laps ?? 0);
}

export type DriveJson = Record<string, unknown> & { inputs: unknown; cars?: { inputs: unknown }[] };

/** With the full tuning and a frozen track, so that no later release can alter the drive. */
export function driveToJson(drive: Drive, style: 'readable' | 'packed' = 'packed'): DriveJson {
  const { scenario, tapes, names, retunes = [], assisted, claim } = drive;
  const { mode, track, vehicle, tuning, ownModels, seed, laps, starts } = scenario;
  const runs = tapes.reduce((sum, tape) => sum + tape.commands.length, 0);
  const writeInputs = style === 'readable' && runs <= READABLE_RUNS ? listInputs : packTape;
  const [first, ...others] = tapes.map((tape, car) => ({
    name: names?.[car],
    ...(ownModels?.[car] && { car: ownModels[car].vehicle.id, tuning: ownModels[car].tuning }),
    start: starts[car] === track.start ? undefined : starts[car],
    inputs: writeInputs(tape),
  }));
  const changes = retunes.map((retune, index) => {
    const keys = changedKeys(retunes[index - 1]?.tuning ?? tuning, retune.tuning);
    return {
      tick: retune.tick,
      tuning: Object.fromEntries(keys.map((key) => [key, retune.tuning[key]])),
    };
  });
  const car = carToJson(vehicle, mode);
  const format = car || ownModels ? FORMAT : 1;
  return {
    format,
    mode: mode.id,
    ...(car && { car }),
    track: builtInOf(track, tracksOf(mode))?.revision ?? trackToJson(track),
    tuning,
    seed,
    laps: laps === usualLaps(mode, track) ? undefined : laps,
    assisted: assisted || undefined,
    passThrough: scenario.passThrough || undefined,
    // Classic, the only car of format 1, feels no tow.
    delayedTow: (format === FORMAT && scenario.delayedTow) || undefined,
    claim,
    changes: changes.length > 0 ? changes : undefined,
    ...first,
    cars: others.length > 0 ? others : undefined,
  };
}

/**
 * Uses each drive of a list, once all are known to be sound. Each is then read again, since a few
 * bytes can unpack to megabytes and only one drive at a time may be held.
 */
export function mapDrives<T>(data: unknown, use: (drive: Drive) => T): T[] {
  const items = parse(list(v.unknown(), LIMITS.drives), data);
  if (items.length === 0) throw new InputError('', 'the list holds no drives');
  for (const [index, item] of items.entries()) within(`[${index}]`, () => parseDrive(item));
  return items.map((item, index) => within(`[${index}]`, () => use(parseDrive(item))));
}

export function resolveTrack(data: unknown, mode: Mode): Track {
  const builtIns = tracksOf(mode);
  if (data === undefined) return builtIns[0].track;
  if (isObject(data)) return parseTrack(data);
  if (typeof data !== 'string')
    throw new InputError('', "must be a built-in's name or a whole track");
  const builtIn = findBuiltIn(data, builtIns);
  if (builtIn) return builtIn.track;
  const names = builtIns.map(({ id }) => id).join(', ');
  throw new InputError('', `"${shorten(data)}" is not a built-in track (${names})`);
}

function resolveStart(track: Track, override?: Partial<Start>): Start {
  if (!override) return track.start;
  const { x = track.start.x, y = track.start.y, heading = track.start.heading } = override;
  const start = { ...override, x, y, heading };
  const fault = startFault(track, start);
  if (fault) throw new InputError('start', fault);
  return start;
}

function parseInputs(data: unknown): Tape {
  const tape = typeof data === 'string' ? unpackTape(data) : new Tape();
  for (const { ticks, ...controls } of typeof data === 'string' ? [] : parse(list(input), data)) {
    tape.append(packControls(controls), ticks);
  }
  if (tape.ticks <= LIMITS.driveTicks) return tape;
  throw new InputError(
    '',
    `${tape.ticks} ticks is past the limit of 2 hours (${LIMITS.driveTicks})`,
  );
}

function listInputs(tape: Tape): object[] {
  return tape.runs().map(({ command, ticks }) => {
    const inUse = Object.entries(unpackControls(command)).filter(([, value]) => value);
    return { ticks, ...Object.fromEntries(inUse) };
  });
}

function parseChanges(
  changes: { tick: number; tuning: unknown }[],
  { parameters }: Vehicle,
  first: Tuning,
): Retune[] {
  let before: Retune = { tick: 0, tuning: first };
  return changes.map(({ tick, tuning }, index) => {
    if (tick < before.tick)
      throw new InputError(`changes[${index}].tick`, 'is earlier than the one before it');
    const read = (): Tuning => parseTuning(tuning, parameters, before.tuning);
    before = { tick, tuning: within(`changes[${index}].tuning`, read) };
    return before;
  });
}
