import type { Track } from '../sim/track.ts';

/** The entry of My tracks that each version of a track came from, or was kept as. */
export const ownIds = new WeakMap<Track, string>();
