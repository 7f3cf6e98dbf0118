import circuit from '../../assets/tracks/circuit.json';
import rally from '../../assets/tracks/rally.json';
import sprint from '../../assets/tracks/sprint.json';
import type { Track } from '../sim/track.ts';
import { parseTrack } from './track-file.ts';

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
};

export const BUILT_IN_TRACKS: readonly BuiltInTrack[] = Object.entries(FILES).map(
  ([revision, file]) => ({ id: revision.split('@')[0], revision, track: parseTrack(file) }),
);

/** By id or revision, in any case. */
export function findBuiltIn(name: string): BuiltInTrack | undefined {
  const wanted = name.toLowerCase();
  return BUILT_IN_TRACKS.find(({ id, revision }) => id === wanted || revision === wanted);
}

export function builtInOf(track: Track): BuiltInTrack | undefined {
  return BUILT_IN_TRACKS.find((builtIn) => builtIn.track === track);
}
