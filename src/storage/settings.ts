import type { Signal } from '@preact/signals-core';
import * as v from 'valibot';
import { SLOWEST_PACE } from '../ai/levels.ts';
import { LIMITS } from '../formats/limits.ts';
import { shownText } from '../formats/player-name.ts';
import {
  between,
  fields,
  flag,
  list,
  oneOf,
  parse,
  positive,
  type Schema,
  text,
  whole,
} from '../formats/schema.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { MODES, storageKeyOf, VEHICLES } from '../games/modes.ts';
import {
  DEFAULT_GAMEPADS,
  DEFAULT_KEYS,
  GAMEPAD_INPUT,
  parseBindings,
  parseKeys,
} from '../input/bindings.ts';
import { type GamepadKind, type InputSettings, SEATS, SENSITIVITY } from '../input/devices.ts';
import { parseLayout } from '../input/labels.ts';
import { parseSeating } from '../input/seating.ts';
import { type Cup, parseCup } from '../race/cup.ts';
import { keepChosenPaints } from '../race/paints.ts';
import { RECENT_LAPS, type RecentLap } from '../race/recent-laps.ts';
import type { Spare } from '../race/tuning-history.ts';
import { PAINTS } from '../render/paints.ts';
import { CAMERA_DISTANCES } from '../render/preferences.ts';
import { QUALITY_CHOICES, type QualityChoice } from '../render/quality.ts';
import { CAMERAS, type CameraKind } from '../render/stage.ts';
import type { Vehicle } from '../sim/mode.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import type { SettingStore } from './setting-store.ts';

export const SPEED_UNITS = ['km/h', 'u/s'] as const;

export type SpeedUnit = (typeof SPEED_UNITS)[number];

export interface Settings extends InputSettings {
  camera: Signal<CameraKind>;
  cameraDistance: Signal<number>;
  quality: Signal<QualityChoice>;
  speedUnit: Signal<SpeedUnit>;
  showsGhost: Signal<boolean>;
  showsLine: Signal<boolean>;
  volume: Signal<number>;
  muted: Signal<boolean>;
  cup: Signal<Cup>;
  /** On leaderboards. Empty until it has been asked for. */
  playerName: Signal<string>;
  recentLaps: Signal<RecentLap[]>;
  /** By seat: a vehicle's id, or none for the first player's; and a place in the list of paints. */
  cars: Signal<string | null>[];
  paints: Signal<number>[];
  /** Paints that have been chosen before, and so need no medals. */
  ownPaints: Signal<number[]>;
  /** By the id of their vehicle. */
  tunings: Record<string, Signal<Tuning>>;
  spares: Record<string, Signal<Spare>>;
}

const spareSchema = fields({ slot: oneOf(['A', 'B']), tuning: v.unknown() });
const CARS = MODES[0].vehicles;
const carSchema = oneOf(CARS.map(({ id }) => id));

const lapSchema = fields({
  track: text,
  car: carSchema,
  tuning: v.unknown(),
  kind: oneOf(['standing', 'flying']),
  time: positive(Number.MAX_SAFE_INTEGER),
  pace: v.optional(between(SLOWEST_PACE, 1)),
});

function parseRecentLaps(data: unknown): RecentLap[] {
  return parse(list(lapSchema, RECENT_LAPS), data).map((lap) => {
    const { parameters } = CARS.find(({ id }) => id === lap.car) as Vehicle;
    return { ...lap, tuning: parseTuning(lap.tuning, parameters) };
  });
}

/** Every setting there is. `camera` is the one that the address asks for, if any. */
export function declareSettings(store: SettingStore, camera?: CameraKind): Settings {
  const plain = <T>(
    name: string,
    label: string,
    initial: T,
    schema: Schema<T>,
    override?: T,
  ): Signal<T> =>
    store.declare({ name, label, initial, override, parse: (data) => parse(schema, data) });
  const onCar = <T>(
    name: string,
    initial: (stock: Tuning) => T,
    read: (data: unknown, vehicle: Vehicle) => T,
  ): Record<string, Signal<T>> =>
    Object.fromEntries(
      VEHICLES.map((vehicle) => [
        vehicle.id,
        store.declare({
          name: `${name}.${storageKeyOf(vehicle)}`,
          label: `${vehicle.title} setup`,
          initial: initial(stockTuning(vehicle.parameters)),
          parse: (data) => read(data, vehicle),
          isOnCar: true,
        }),
      ]),
    );
  const gamepad = (seat: number, kind: GamepadKind): InputSettings['gamepads'][0][GamepadKind] =>
    store.declare({
      name: `gamepad.${seat + 1}.${kind}`,
      label: `Gamepad ${seat + 1} controls`,
      initial: DEFAULT_GAMEPADS[kind],
      parse: (data) => parseBindings(data, DEFAULT_GAMEPADS[kind], GAMEPAD_INPUT),
    });
  const settings: Settings = {
    camera: plain('camera', 'Camera', 'chase', oneOf(CAMERAS), camera),
    cameraDistance: plain(
      'cameraDistance',
      'Camera distance',
      1,
      between(CAMERA_DISTANCES.min, CAMERA_DISTANCES.max),
    ),
    quality: plain('quality', 'Graphics quality', 'auto', oneOf(QUALITY_CHOICES)),
    speedUnit: plain('speedUnit', 'Unit of speed', 'km/h', oneOf(SPEED_UNITS)),
    showsGhost: plain('ghost', 'Ghost', true, flag),
    showsLine: plain('line', 'Racing line', false, flag),
    volume: plain('volume', 'Volume', 0.7, between(0, 1)),
    playerName: plain(
      'name',
      'Name',
      '',
      v.union([v.literal(''), shownText(LIMITS.playerNameLength)]),
    ),
    muted: plain('muted', 'Mute', false, flag),
    cup: store.declare({
      name: 'cup',
      label: 'Cup in progress',
      initial: { races: [] },
      parse: parseCup,
    }),
    recentLaps: store.declare({
      name: 'laps',
      label: 'Recent laps',
      initial: [],
      parse: parseRecentLaps,
    }),
    cars: Array.from({ length: SEATS }, (_, seat) =>
      plain(
        `car.${seat + 1}`,
        `Player ${seat + 1}’s car`,
        seat === 0 ? CARS[0].id : null,
        v.nullable(carSchema),
      ),
    ),
    paints: Array.from({ length: SEATS }, (_, seat) =>
      plain(`paint.${seat + 1}`, `Player ${seat + 1}’s paint`, seat, whole(0, PAINTS.length - 1)),
    ),
    ownPaints: plain<number[]>(
      'ownPaints',
      'Your paints',
      [],
      list(whole(0, PAINTS.length - 1), PAINTS.length),
    ),
    sensitivity: plain(
      'sensitivity',
      'Steering sensitivity',
      1,
      between(SENSITIVITY.min, SENSITIVITY.max),
    ),
    layout: store.declare({
      name: 'layout',
      label: 'Keyboard layout',
      initial: {},
      parse: parseLayout,
    }),
    keys: store.declare({
      name: 'keys',
      label: 'Keys',
      initial: DEFAULT_KEYS,
      parse: parseKeys,
    }),
    seating: store.declare({
      name: 'seating',
      label: 'Players’ devices',
      initial: [],
      parse: parseSeating,
    }),
    gamepads: Array.from({ length: SEATS }, (_, seat) => ({
      standard: gamepad(seat, 'standard'),
      other: gamepad(seat, 'other'),
    })),
    tunings: onCar(
      'tuning',
      (stock) => stock,
      (data, vehicle) => parseTuning(data, vehicle.parameters),
    ),
    spares: onCar<Spare>(
      'spare',
      (tuning) => ({ slot: 'B', tuning }),
      (data, vehicle) => {
        const { slot, tuning } = parse(spareSchema, data);
        return { slot, tuning: parseTuning(tuning, vehicle.parameters) };
      },
    ),
  };
  keepChosenPaints(settings.paints, settings.ownPaints);
  return settings;
}
