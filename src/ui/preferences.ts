import { type Signal, signal } from '@preact/signals-core';
import { BUILT_IN_TRACKS, findBuiltIn } from '../formats/built-in-tracks.ts';
import { oneOf, parse, shorten } from '../formats/schema.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import type { Game } from '../play/game.ts';
import type { Track } from '../sim/track.ts';
import { stockTuning, type Tuning } from '../sim/tuning.ts';
import type { Mode } from '../sim/world.ts';
import type { Settings } from '../storage/settings.ts';
import { CAMERAS, type CameraKind } from '../view/stage.ts';
import { keepAddress } from './address.ts';
import type { Notices } from './notices.ts';

export interface Preferences {
  track: Track;
  tuning: Tuning;
  camera: Signal<CameraKind>;
}

/** The address wins over what is stored, and that over the defaults. */
export function loadPreferences(mode: Mode, settings: Settings, notices: Notices): Preferences {
  const query = new URLSearchParams(location.search);
  const trackName = query.get('track');
  const builtIn = trackName === null ? BUILT_IN_TRACKS[0] : findBuiltIn(trackName);
  if (!builtIn) notices.warn(`There is no track called “${shorten(trackName ?? '')}”.`);
  const camera =
    CAMERAS.find((kind) => kind === query.get('camera')) ??
    settings.read('camera', (data) => parse(oneOf(CAMERAS), data));
  const tuning = settings.read(`tuning.${mode.id}`, (data) => parseTuning(data, mode.parameters));
  return {
    track: (builtIn ?? BUILT_IN_TRACKS[0]).track,
    tuning: tuning ?? stockTuning(mode.parameters),
    camera: signal(camera ?? 'chase'),
  };
}

export function keepPreferences(game: Game, camera: Signal<CameraKind>, settings: Settings): void {
  settings.keep('camera', camera);
  settings.keep(`tuning.${game.mode.id}`, game.tuning);
  keepAddress(() => ({
    track: BUILT_IN_TRACKS.find(({ track }) => track === game.track.value)?.id,
    camera: camera.value,
  }));
}
