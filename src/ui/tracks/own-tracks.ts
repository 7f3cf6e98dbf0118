import { drivableOf } from '../../formats/own-track-file.ts';
import { shorten } from '../../formats/schema.ts';
import { trackShelf } from '../../storage/shelves.ts';
import type { App } from '../app.ts';
import { keyName } from '../devices/hints.ts';
import { loadShelf } from '../library/shelf-actions.ts';

let isFollowing = false;

/** Reads My tracks, and from then on keeps the page's list of them up to date. */
export async function loadOwnTracks(app: App): Promise<void> {
  if (!isFollowing) {
    trackShelf.items.subscribe((items) => {
      app.ownTracks.value = items.flatMap(({ id, item }) => {
        const track = drivableOf(item);
        return track ? { id, track } : [];
      });
    });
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
