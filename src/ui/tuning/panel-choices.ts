import { effect, type ReadonlySignal } from '@preact/signals-core';
import type GUI from 'lil-gui';
import { canDrive } from '../../ai/vehicles.ts';
import {
  BUILT_IN_TRACKS,
  type BuiltInTrack,
  builtInOf,
  findBuiltIn,
  tracksOf,
} from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import { shorten } from '../../formats/schema.ts';
import { RATES } from '../../race/clock.ts';
import type { RaceControl } from '../../race/race-control.ts';
import type { Selection } from '../../race/selection.ts';
import type { Track } from '../../sim/track.ts';
import type { Settings } from '../../storage/settings.ts';
import { addCarRows } from './car-rows.ts';
import { bind, bindSignal } from './gui.ts';
import { addLevelRows } from './level-rows.ts';

export interface Choices {
  race: RaceControl;
  settings: Pick<Settings, 'camera' | 'showsGhost' | 'showsLine'>;
  /** My tracks. Places count from 0, and −1 is none. */
  own: {
    list: ReadonlySignal<readonly { name: string }[]>;
    drivenPlace: ReadonlySignal<number>;
    drive(place: number): Promise<void>;
  };
}

/** Making a track is work that is left until it is chosen, so the list holds only what finds one. */
function addTrackList(gui: GUI, { race, own }: Choices): void {
  /** A built-in's id, a place among My tracks, or any other track itself. */
  type Entry = string | number | Track;
  const listed = (): readonly BuiltInTrack[] => tracksOf(race.mode.value, BUILT_IN_TRACKS);
  const driven = (): Entry =>
    own.drivenPlace.value < 0
      ? (builtInOf(race.track.value, listed())?.id ?? race.track.value)
      : own.drivenPlace.value;
  const choose = async (chosen: Entry): Promise<void> => {
    if (typeof chosen === 'string')
      return race.choose({ track: findBuiltIn(chosen, listed())?.track });
    if (typeof chosen !== 'number') return race.choose({ track: chosen });
    await own.drive(chosen);
    list.updateDisplay();
  };
  const list = bind(gui, 'Track', driven, choose, {});
  effect(() => {
    const now = driven();
    const unlisted = (track: Track): string =>
      builtInOf(track)?.name ?? `${shorten(track.name)} (not kept)`;
    list.show(race.mode.value.lapsAnyTrack === true);
    list.options(
      Object.fromEntries([
        ...listed().map(({ name, id }) => [name, id]),
        ...own.list.value.map(({ name }, place) => [`${shorten(name)} (own ${place + 1})`, place]),
        ...(typeof now === 'object' ? [[unlisted(now), now]] : []),
      ]),
    );
  });
}

/** The panel's rows above the setup: what is driven, and how it is shown. */
export function addChoices(gui: GUI, choices: Choices): void {
  const { race, settings } = choices;
  const choice = <Key extends keyof Selection>(label: string, key: Key, options: object) =>
    bind(
      gui,
      label,
      () => race.selection.value[key],
      (value) => race.choose({ [key]: value }),
      options,
    );

  addTrackList(gui, choices);
  addCarRows(gui, race);
  bindSignal(gui, 'Camera', settings.camera, { Chase: 'chase', Top: 'top' });
  bindSignal(
    gui,
    'Game speed',
    race.rate,
    Object.fromEntries(RATES.map((rate) => [`${rate}×`, rate])),
  );
  const rivals = choice('Rivals', 'rivals', [...Array(LIMITS.cars).keys()]);
  const field = choice('Rivals drive', 'isMixed', { 'Your car': false, 'Mixed cars': true });
  addLevelRows(gui, race);
  const ghost = bindSignal(gui, 'Ghost', settings.showsGhost);
  const line = bindSignal(gui, 'Racing line', settings.showsLine);
  const autopilot = bindSignal(gui, 'Autopilot', race.autopilot);
  effect(() => {
    const { mode, vehicle, play } = race.selection.value;
    const hasRivals = play.hasRivals === true;
    rivals.show(hasRivals);
    field.show(hasRivals);
    ghost.show(!hasRivals && mode.lapsAnyTrack === true);
    line.show(canDrive(vehicle));
    autopilot.show(canDrive(vehicle));
  });
}
