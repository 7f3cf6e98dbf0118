import { effect } from '@preact/signals-core';
import type GUI from 'lil-gui';
import { LEVELS } from '../../ai/levels.ts';
import type { App } from '../../app/app.ts';
import { ownTracks } from '../../app/on-demand.ts';
import { ownIds } from '../../app/own-ids.ts';
import { builtInOf, tracksOf } from '../../formats/built-in-tracks.ts';
import { LIMITS } from '../../formats/limits.ts';
import { shorten } from '../../formats/schema.ts';
import { RATES } from '../../race/clock.ts';
import { isRace, type Selection } from '../../race/selection.ts';
import type { Track } from '../../sim/track.ts';
import { capitalised } from '../kit/format.ts';
import { bind, bindSignal } from './gui.ts';

/** One of My tracks is listed by its place, since making a track of it is work left until it is chosen. */
function addTrackList(gui: GUI, app: App): void {
  const { game } = app;
  const driven = (): Track | number => {
    const place = app.ownTracks.value.findIndex(({ id }) => id === ownIds.get(game.track.value));
    return place < 0 ? game.track.value : place;
  };
  const choose = async (chosen: Track | number): Promise<void> => {
    if (typeof chosen !== 'number') return game.choose({ track: chosen });
    await (await ownTracks()).driveOwnTrack(app, chosen);
    list.updateDisplay();
  };
  const list = bind(gui, 'Track', driven, choose, {});
  effect(() => {
    const builtIns = tracksOf(game.mode.value);
    const now = driven();
    const isListed = typeof now === 'number' || builtInOf(now, builtIns);
    list.show(game.mode.value.lapsAnyTrack === true);
    list.options(
      Object.fromEntries([
        ...builtIns.map(({ track }) => [track.name, track]),
        ...app.ownTracks.value.map(({ name }, place) => [
          `${shorten(name)} (own ${place + 1})`,
          place,
        ]),
        ...(isListed ? [] : [[`${shorten(now.name)} (not kept)`, now]]),
      ]),
    );
  });
}

/** The panel's rows above the setup: what is driven, and how it is shown. */
export function addChoices(gui: GUI, app: App): void {
  const { game, camera, showsLine } = app;
  const choice = <Key extends keyof Selection>(label: string, key: Key, options: object) =>
    bind(
      gui,
      label,
      () => game.choice.value[key],
      (value) => game.choose({ [key]: value }),
      options,
    );

  addTrackList(gui, app);
  bindSignal(gui, 'Camera', camera, { Chase: 'chase', Top: 'top' });
  bindSignal(
    gui,
    'Game speed',
    game.rate,
    Object.fromEntries(RATES.map((rate) => [`${rate}×`, rate])),
  );
  const rivals = choice('Rivals', 'rivals', [...Array(LIMITS.cars).keys()]);
  const level = choice(
    'Level',
    'level',
    Object.fromEntries(LEVELS.map((each) => [capitalised(each), each])),
  );
  const ghost = bindSignal(gui, 'Ghost', game.around.showsGhost);
  const line = bindSignal(gui, 'Racing line', showsLine);
  const autopilot = bindSignal(gui, 'Autopilot', game.autopilot);
  effect(() => {
    const hasRivals = isRace(game.choice.value);
    rivals.show(hasRivals);
    ghost.show(!hasRivals && game.mode.value.lapsAnyTrack === true);
    line.show(game.mode.value.hasRivals === true);
    autopilot.show(game.mode.value.hasRivals === true);
    level.show(hasRivals || game.autopilot.value);
  });
}
