import { effect } from '@preact/signals-core';
import { drivableOf } from '../authoring/own-track.ts';
import type { OwnTrack } from '../formats/own-track-file.ts';
import { shorten } from '../formats/schema.ts';
import type { Track } from '../sim/track.ts';
import type { Entry } from '../storage/collection.ts';
import { collections } from '../storage/collections.ts';
import { keyName } from '../ui/hud/hints.ts';
import type { App } from './app.ts';
import { ownIds } from './own-ids.ts';

/** Milliseconds without a change, such as a letter of a new name, before the scene is built anew. */
const REST_MS = 400;

const { tracks } = collections;
let isFollowing = false;

export function entryOfTrack(track: Track): Entry<OwnTrack> | undefined {
  return tracks.find(ownIds.get(track));
}

/** What driving the entry gives, if it can be driven. */
export function trackOfEntry({ id, item }: Entry<OwnTrack>): Track | undefined {
  const track = drivableOf(item);
  if (track) ownIds.set(track, id);
  return track;
}

/** If one of My tracks is being driven, and has been renamed or edited, starts on it anew. */
export function driveLatestVersion({ game, editing }: App): void {
  const driven = game.track.peek();
  const entry = editing.peek() ? undefined : entryOfTrack(driven);
  const latest = entry && trackOfEntry(entry);
  if (latest && latest !== driven) game.choose({ track: latest });
}

/** Reads My tracks, and from then on keeps the page in step with them. */
export async function loadOwnTracks(app: App): Promise<void> {
  if (!isFollowing) {
    tracks.entries.subscribe((entries) => {
      app.ownTracks.value = entries.map(({ id, item }) => ({ id, name: item.name }));
    });
    // A drive that is under way is not thrown away for what another tab does.
    const followIfWaiting = (): void => {
      if (!app.game.session.peek().hasStarted && !app.game.replay.peek()) driveLatestVersion(app);
    };
    app.game.session.subscribe(followIfWaiting);
    effect(() => {
      app.ownTracks.value;
      const timer = setTimeout(followIfWaiting, REST_MS);
      return () => clearTimeout(timer);
    });
  }
  isFollowing = true;
  await tracks.load();
}

/** Adds a track from a link or a file to My tracks. The drive on it goes on. */
export async function keepTrack(app: App, track: Track, draft: OwnTrack = track): Promise<void> {
  const [{ entry }] = await tracks.merge([draft]);
  ownIds.set(track, entry.id);
  app.ownTracks.value = [...app.ownTracks.value];
}

/** `place` counts from 0 in My tracks. */
export async function driveOwnTrack(app: App, place: number): Promise<void> {
  await loadOwnTracks(app);
  const entry = tracks.entries.value[place];
  const track = entry && trackOfEntry(entry);
  if (track) app.game.choose({ track });
  else
    app.notices.flash(
      entry
        ? `“${shorten(entry.item.name)}” cannot be driven yet.`
        : `Keys 4 to 9 are for your own tracks. Press ${keyName(app, 'edit')} to make one.`,
    );
}
