import { effect, untracked } from '@preact/signals-core';
import { drivableOf, type OwnTrack } from '../../formats/own-track-file.ts';
import { shorten } from '../../formats/schema.ts';
import type { Track } from '../../sim/track.ts';
import type { Shelved } from '../../storage/shelf.ts';
import { trackShelf } from '../../storage/shelves.ts';
import type { App } from '../app.ts';
import { keyName } from '../devices/hints.ts';
import { loadShelf } from '../library/shelf-actions.ts';

let isFollowing = false;

/** The entry that each version of a track came from. */
const origins = new WeakMap<Track, string>();

export function ownEntryOf(track: Track): Shelved<OwnTrack> | undefined {
  return trackShelf.find(origins.get(track));
}

/** An own track that is being driven follows its entry, when that is renamed or edited. */
function driveLatestVersion({ game, ownTracks, editing }: App): void {
  effect(() => {
    const driven = game.track.peek();
    const latest = ownTracks.value.find(({ id }) => id === origins.get(driven))?.track;
    if (!editing.value && latest && latest !== driven)
      untracked(() => game.choose({ track: latest }));
  });
}

/** Reads My tracks, and from then on keeps the page's list of them up to date. */
export async function loadOwnTracks(app: App): Promise<void> {
  if (!isFollowing) {
    trackShelf.items.subscribe((items) => {
      app.ownTracks.value = items.flatMap(({ id, item }) => {
        const track = drivableOf(item);
        if (track) origins.set(track, id);
        return track ? { id, track } : [];
      });
    });
    driveLatestVersion(app);
  }
  isFollowing = true;
  await loadShelf(app, trackShelf);
}

/** `place` counts from 0 in My tracks. */
export async function driveOwnTrack(app: App, place: number): Promise<void> {
  await loadOwnTracks(app);
  const own = trackShelf.items.value[place]?.item;
  const track = own && drivableOf(own);
  if (track) app.game.choose({ track });
  else
    app.notices.flash(
      own
        ? `“${shorten(own.name)}” cannot be driven yet.`
        : `Keys 4 to 9 are for your own tracks. Press ${keyName(app, 'edit')} to make one.`,
    );
}
