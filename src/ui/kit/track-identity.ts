// Anyone can call a track Circuit, so the page marks those that are not built in, and shows maps.

import './track-identity.css';
import { isCustom } from '../../formats/built-in-tracks.ts';
import { shorten } from '../../formats/schema.ts';
import type { Track } from '../../sim/track.ts';
import { type Child, h } from './dom.ts';
import { drawTrackMap } from './track-map.ts';

export function customBadge(): HTMLElement {
  return h('span', { class: 'badge custom', title: 'Not a built-in track' }, 'custom');
}

/** The name is isolated, so that no mark in it can turn the text around it. */
export function trackTitle(track: Track): Child[] {
  return isCustom(track) ? [h('bdi', {}, shorten(track.name)), ' ', customBadge()] : [track.name];
}

/** Nothing for a game's bare ground. */
export function trackMap(track: Track): HTMLElement[] {
  if (track.checkpoints.length === 0 && !isCustom(track)) return [];
  return [
    h(
      'div',
      { class: 'track-map', role: 'img', 'aria-label': 'Map of the track' },
      drawTrackMap(track),
    ),
  ];
}

/** For a result, which need not name a built-in. */
export function customTrackLine(track: Track): HTMLElement[] {
  return isCustom(track) ? [h('p', {}, ...trackTitle(track))] : [];
}
