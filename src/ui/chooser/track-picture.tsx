import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { THEMES } from '../../render/scenery/themes.ts';
import type { Track } from '../../sim/track.ts';
import { drawTrackMap } from '../kit/track-map.ts';
import { cssOf } from './colours.ts';

const TARMAC = '#4b4a55';

function mapOf(track: Track): HTMLCanvasElement {
  const theme = THEMES[track.setting];
  const land = cssOf(theme.land);
  // Without a road, all of the ground is tarmac, and the walls shape the track.
  const [ground, wall] = track.layout ? [land, cssOf(theme.stone)] : [TARMAC, land];
  const map = drawTrackMap(track, { ground, wall, tarmac: TARMAC });
  map.style.background = land;
  return map;
}

/** A map in the colours of its landscape. Without a track, it keeps the room for one. */
export function TrackPicture({ track }: { track: Track | undefined }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => track && holder.current?.replaceChildren(mapOf(track)), [track]);
  return <span class="picture" ref={holder} />;
}
