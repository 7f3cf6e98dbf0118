import circuit from '../../assets/tracks/circuit.json';
import crossover from '../../assets/tracks/crossover.json';
import marathon from '../../assets/tracks/marathon.json';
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
  track: Track;
}

/** In the order of the track list and the number keys. */
const FILES: Record<string, unknown> = {
  'circuit@1': circuit,
  'sprint@1': sprint,
  'rally@1': rally,
  'crossover@1': crossover,
  'switchback@1': switchback,
  'marathon@1': marathon,
};

export const BUILT_IN_TRACKS: readonly BuiltInTrack[] = Object.entries(FILES).map(
  ([revision, file]) => named(revision, parseTrack(file)),
);

/** By id or revision, in any case. */
export function findBuiltIn(name: string, among = BUILT_IN_TRACKS): BuiltInTrack | undefined {
  const wanted = name.toLowerCase();
  return among.find(({ id, revision }) => id === wanted || revision === wanted);
}

export function builtInOf(track: Track, among = BUILT_IN_TRACKS): BuiltInTrack | undefined {
  return among.find((builtIn) => builtIn.track === track);
}

/** What a mode can be played on by name. The first is its default. */
export function tracksOf({ ground }: Mode): readonly BuiltInTrack[] {
  return ground ? [named(ground.revision, ground.track), ...BUILT_IN_TRACKS] : BUILT_IN_TRACKS;
}

/** Anyone can call a track Circuit, so a built-in is known by its name and its layout together. */
export function isCustom(track: Track): boolean {
  return !MODES.flatMap(tracksOf).some(
    (builtIn) =>
      builtIn.track.name === track.name &&
      trackContentHash(builtIn.track) === trackContentHash(track),
  );
}

/** A track's name for one line of text, in which no track can pass for a built-in. */
export function titleOf(track: Track): string {
  return isCustom(track) ? `${shorten(track.name)} (custom)` : track.name;
}

function named(revision: string, track: Track): BuiltInTrack {
  return { id: revision.split('@')[0], revision, track };
}
