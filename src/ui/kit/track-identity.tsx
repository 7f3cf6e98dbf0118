// Anyone can call a track Circuit, so the page marks those that are not built in, and shows maps.

import './track-identity.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCustom } from '../../formats/built-in-tracks.ts';
import { shorten } from '../../formats/schema.ts';
import type { Draft } from '../../formats/track-file.ts';
import type { Track } from '../../sim/track.ts';
import { drawTrackMap } from './track-map.ts';

export const CUSTOM_BADGE = { class: 'badge custom', title: 'Not a built-in track' };

const gamesOwn = new WeakSet<Track>();

/** For a track that the game itself has made, such as the day's. A copy from a file is still marked. */
export function vouchFor(track: Track): void {
  gamesOwn.add(track);
}

export function isMarked(track: Track): boolean {
  return !gamesOwn.has(track) && isCustom(track);
}

/** The name is isolated, so that no mark in it can turn the text around it. */
export function TrackTitle({ track }: { track: Track }): JSX.Element | string {
  return isMarked(track) ? (
    <>
      <bdi>{shorten(track.name)}</bdi> <span {...CUSTOM_BADGE}>custom</span>
    </>
  ) : (
    track.name
  );
}

export function TrackMap({ track }: { track: Draft }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(drawTrackMap(track)), [track]);
  return <div ref={holder} class="track-map" role="img" aria-label="Map of the track" />;
}
