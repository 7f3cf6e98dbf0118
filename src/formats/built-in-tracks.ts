import bowline from '../../assets/tracks/bowline.json';
import brackenWood from '../../assets/tracks/bracken-wood.json';
import ciderMill from '../../assets/tracks/cider-mill.json';
import circuit from '../../assets/tracks/circuit.json';
import crossover from '../../assets/tracks/crossover.json';
import dryWash from '../../assets/tracks/dry-wash.json';
import dustbowl from '../../assets/tracks/dustbowl.json';
import firefly from '../../assets/tracks/firefly.json';
import frozenTarn from '../../assets/tracks/frozen-tarn.json';
import harbourside from '../../assets/tracks/harbourside.json';
import ibexPass from '../../assets/tracks/ibex-pass.json';
import kingsmead from '../../assets/tracks/kingsmead.json';
import longNight from '../../assets/tracks/long-night.json';
import marathon from '../../assets/tracks/marathon.json';
import paddock from '../../assets/tracks/paddock.json';
import rally from '../../assets/tracks/rally.json';
import sprint from '../../assets/tracks/sprint.json';
import switchback from '../../assets/tracks/switchback.json';
import { MODES } from '../games/modes.ts';
import type { Mode } from '../sim/mode.ts';
import type { Track } from '../sim/track.ts';
import { shorten } from './schema.ts';
import { parseTrack, trackContentHash } from './track-file.ts';

export interface BuiltInTrack {
  id: string;
  /** What saved drives call it. Its layout is frozen: a changed one is a new revision. */
  revision: string;
  name: string;
  /** Its roads are laid when it is first read. */
  readonly track: Track;
}

/** In the order of the track list and the number keys. */
export const BUILT_IN_TRACKS: readonly BuiltInTrack[] = fromFiles({
  'circuit@1': circuit,
  'sprint@1': sprint,
  'rally@1': rally,
  'paddock@1': paddock,
  'kingsmead@1': kingsmead,
  'dustbowl@1': dustbowl,
  'bowline@1': bowline,
  'harbourside@1': harbourside,
  'firefly@1': firefly,
  'cider-mill@1': ciderMill,
  'frozen-tarn@1': frozenTarn,
  'long-night@1': longNight,
  'ibex-pass@1': ibexPass,
  'dry-wash@1': dryWash,
  'bracken-wood@1': brackenWood,
  'switchback@1': switchback,
});

/** With those that Bowline and Long Night have replaced in the list, which drives and addresses still name. */
export const NAMED_TRACKS: readonly BuiltInTrack[] = [
  ...BUILT_IN_TRACKS,
  ...fromFiles({ 'crossover@1': crossover, 'marathon@1': marathon }),
];

/** By id or revision, in any case. */
export function findBuiltIn(name: string, among = NAMED_TRACKS): BuiltInTrack | undefined {
  const wanted = name.toLowerCase();
  return among.find(({ id, revision }) => id === wanted || revision === wanted);
}

export function builtInOf(track: Track, among = NAMED_TRACKS): BuiltInTrack | undefined {
  return among.find((builtIn) => builtIn.name === track.name && builtIn.track === track);
}

/** What a mode can be played on by name. The first is its default. */
export function tracksOf({ ground }: Mode, among = NAMED_TRACKS): readonly BuiltInTrack[] {
  return ground ? [named(ground.revision, ground.track.name, () => ground.track), ...among] : among;
}

/** Anyone can call a track Circuit, so a built-in is known by its name and its layout together. */
export function isCustom(track: Track): boolean {
  return !MODES.flatMap((mode) => tracksOf(mode)).some(
    (builtIn) =>
      builtIn.name === track.name && trackContentHash(builtIn.track) === trackContentHash(track),
  );
}

/** A track's name for one line of text, in which no track can pass for a built-in. */
export function titleOf(track: Track): string {
  return isCustom(track) ? `${shorten(track.name)} (custom)` : track.name;
}

function fromFiles(files: Record<string, { name: string }>): BuiltInTrack[] {
  return Object.entries(files).map(([revision, file]) =>
    named(revision, file.name, () => parseTrack(file)),
  );
}

function named(revision: string, name: string, make: () => Track): BuiltInTrack {
  let track: Track | undefined;
  return {
    id: revision.split('@')[0],
    revision,
    name,
    get track(): Track {
      track ??= make();
      return track;
    },
  };
}
