import { effect } from '@preact/signals-core';
import { LEVELS } from '../ai/levels.ts';
import { builtInOf, findBuiltIn, tracksOf } from '../formats/built-in-tracks.ts';
import { LIMITS } from '../formats/limits.ts';
import { shorten } from '../formats/schema.ts';
import { findMode, MODES } from '../games/modes.ts';
import { isRace, PLAYS, type Selection } from '../race/selection.ts';
import { CAMERAS, type CameraKind } from '../render/stage.ts';
import type { Notices } from '../ui/kit/notices.ts';
import type { App } from './app.ts';
import { ownIds } from './own-ids.ts';

/** What the query asks for. A value that makes no sense is named, and the game starts without it. */
export function readAddress(notices: Notices): {
  choice: Selection;
  camera?: CameraKind;
  seed?: number;
} {
  const query = new URLSearchParams(location.search);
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
  const choice: Selection = {
    mode,
    track: (named ?? tracks[0]).track,
    play: oneOf('play', PLAYS) ?? (rivals ? 'race' : 'free'),
    players: oneOf('players', [1, 2]) ?? 1,
    rivals: rivals ?? LIMITS.cars - 1,
    level: oneOf('level', LEVELS) ?? 'easy',
  };
  const seed = read('seed', (given) => (/^\d{1,9}$/.test(given) ? Number(given) : undefined));
  return { choice, camera: oneOf('camera', CAMERAS), seed };
}

/** Keeps the query in step with the choices, so that the page can be reloaded or bookmarked. */
export function keepAddress({ game, camera, ownTracks, editing }: App): void {
  let isFirstRun = true;
  effect(() => {
    const choice = game.choice.value;
    const fields = {
      mode: choice.mode.id,
      track: choice.mode.lapsAnyTrack && builtInOf(choice.track, tracksOf(choice.mode))?.id,
      own: ownTracks.value.find(({ id }) => id === ownIds.get(choice.track))?.id,
      edit: editing.value?.id,
      camera: camera.value,
      play: choice.play !== 'free' && choice.play,
      rivals: isRace(choice) && String(choice.rivals),
      level: isRace(choice) && choice.level,
      players: choice.players > 1 && String(choice.players),
    };
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(fields)) {
      if (value) url.searchParams.set(name, value);
      else url.searchParams.delete(name);
    }
    // A link's track has become the player's own draft, which a reload must come back to.
    if (fields.edit) url.hash = '';
    if (!isFirstRun && url.href !== location.href) history.replaceState(null, '', url);
    isFirstRun = false;
  });
}
