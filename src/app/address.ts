import { computed } from '@preact/signals-core';
import { parseLevel } from '../ai/levels.ts';
import { builtInOf, findBuiltIn, tracksOf } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import { shorten } from '../formats/schema.ts';
import { findMode, MODES, VEHICLES } from '../games/modes.ts';
import { SEATS } from '../input/devices.ts';
import { hasGarage } from '../race/line-up.ts';
import { PLAYS, type Play } from '../race/plays.ts';
import type { Selection } from '../race/selection.ts';
import { CAMERAS, type CameraKind } from '../render/stage.ts';
import type { Vehicle } from '../sim/mode.ts';
import type { Settings } from '../storage/settings.ts';
import type { Notices } from '../ui/kit/notices.tsx';
import type { Parts } from './app.ts';
import { FIRST_TRACK } from './first-lap.ts';

/** An address with any of these, or with a link, says what is driven, and so which car. */
const PARAMETERS = 'mode track own edit car car2 camera play rivals level field players seed'.split(
  ' ',
);

const LATER_SEATS = [...Array(SEATS).keys()].slice(1);

/** The values of `play` that open a screen of their own. */
const ENTRY_NAMES = ['career', 'daily', 'challenge'] as const;

export type EntryName = (typeof ENTRY_NAMES)[number];

export function entryIn(query: URLSearchParams): EntryName | undefined {
  return ENTRY_NAMES.find((name) => name === query.get('play')?.toLowerCase());
}

/** As it was typed, so it may be no code at all. */
export function roomInAddress(): string | undefined {
  return new URLSearchParams(location.search).get('room') ?? undefined;
}

function saysWhatIsDriven(): boolean {
  const query = new URLSearchParams(location.search);
  return location.hash.length > 1 || PARAMETERS.some((name) => query.has(name));
}

export function isBare(): boolean {
  return !saysWhatIsDriven() && roomInAddress() === undefined;
}

/** Adds the players' remembered paints to an address's selection, and their cars where it leaves those open. */
export function withRemembered(
  selection: Selection,
  settings: Pick<Settings, 'cars' | 'paints'>,
): Selection {
  const saysCars = hasGarage(selection.mode) && saysWhatIsDriven();
  const cars = settings.cars.map(({ value }, seat) =>
    saysCars && seat < selection.players
      ? selection.cars?.[seat]
      : VEHICLES.find(({ id }) => id === value),
  );
  return {
    ...selection,
    vehicle: (hasGarage(selection.mode) && cars[0]) || selection.vehicle,
    cars,
    paints: settings.paints.map(({ value }) => value),
  };
}

/** What the query asks for. A value that makes no sense is named, and the game starts without it. */
export function readAddress(notices: Notices): {
  selection: Selection;
  camera?: CameraKind;
  seed?: number;
} {
  const query = new URLSearchParams(
    isBare() ? { track: FIRST_TRACK.id, play: PLAYS.trial.id } : location.search,
  );
  if (entryIn(query)) query.delete('play');
  const read = <T>(name: string, find: (given: string) => T | undefined): T | undefined => {
    const given = query.get(name);
    const found = given === null ? undefined : find(given.toLowerCase());
    if (given !== null && found === undefined) {
      notices.warn(`The address has ${name}=${shorten(given)}, which Slipline does not know.`);
    }
    return found;
  };
  const oneOf = <T>(name: string, options: readonly T[]): T | undefined =>
    read(name, (given) => options.find((option) => String(option) === given));

  const rivals = oneOf('rivals', [...Array(LIMITS.cars).keys()]);
  const mode = read('mode', findMode) ?? MODES[0];
  const tracks = tracksOf(mode);
  const named = mode.lapsAnyTrack ? read('track', (name) => findBuiltIn(name, tracks)) : undefined;
  const readCar = (name: string): Vehicle | undefined =>
    read(name, (id) => mode.vehicles.find((each) => each.id === id));
  const level = read('level', (given) => (given === 'match' ? given : parseLevel(given)));
  const cars = [readCar('car'), ...LATER_SEATS.map((seat) => readCar(`car${seat + 1}`))];
  const selection: Selection = {
    mode,
    vehicle: cars[0] ?? mode.vehicles[0],
    cars,
    isMixed: oneOf('field', ['same', 'mixed']) === 'mixed',
    track: (named ?? tracks[0]).track,
    play:
      read('play', (id) => Object.values<Play>(PLAYS).find((play) => play.id === id)) ??
      (rivals ? PLAYS.race : PLAYS.free),
    players:
      oneOf(
        'players',
        Array.from({ length: SEATS }, (_, seat) => seat + 1),
      ) ?? 1,
    rivals: rivals ?? LIMITS.cars - 1,
    level: level === 'match' ? 'easy' : (level ?? 'easy'),
    isMatched: level === 'match',
  };
  const seed = read('seed', (given) => (/^\d{1,9}$/.test(given) ? Number(given) : undefined));
  return { selection, camera: oneOf('camera', CAMERAS), seed };
}

/** What the address says of the race that is on. An empty value is left out of it. */
export function fieldsOf({ race, ownTracks }: Parts<'race' | 'ownTracks'>): Record<string, string> {
  const { mode, vehicle, cars, isMixed, track, play, rivals, level, isMatched, players } =
    race.selection.value;
  return (
    race.fixture.value?.address ?? {
      mode: mode.id,
      track: (mode.lapsAnyTrack && builtInOf(track, tracksOf(mode))?.id) || '',
      car: vehicle === mode.vehicles[0] ? '' : vehicle.id,
      ...Object.fromEntries(
        LATER_SEATS.map((seat) => [
          `car${seat + 1}`,
          (seat < players && hasGarage(mode) && cars?.[seat]?.id) || '',
        ]),
      ),
      own: ownTracks.list.value[ownTracks.drivenPlace.value]?.id ?? '',
      play: play === PLAYS.free ? '' : play.id,
      rivals: play.hasRivals ? String(rivals) : '',
      level: play.hasRivals ? String(isMatched ? 'match' : level) : '',
      field: play.hasRivals && isMixed ? 'mixed' : '',
      players: players > 1 ? String(players) : '',
    }
  );
}

/** Keeps the query in step with the choices, so that the page can be reloaded or bookmarked. */
export function keepAddress(app: Parts<'race' | 'screens' | 'settings' | 'ownTracks'>): void {
  const query = computed(() => {
    const screen = app.screens.current.value;
    return JSON.stringify({
      camera: app.settings.camera.value,
      ...fieldsOf(app),
      edit: (screen.name === 'editor' && screen.id.value) || '',
    });
  });
  let before: Record<string, string> | undefined;
  query.subscribe((json) => {
    const fields: Record<string, string> = JSON.parse(json);
    const url = new URL(location.href);
    // A fixture has parameters of its own, and none of the others.
    for (const name of Object.keys({ ...before, ...fields })) {
      if (fields[name]) url.searchParams.set(name, fields[name]);
      else url.searchParams.delete(name);
    }
    // A link's track has become the player's own draft, which a reload must come back to.
    if (fields.edit) url.hash = '';
    if (before && url.href !== location.href) history.replaceState(null, '', url);
    before = fields;
  });
}
