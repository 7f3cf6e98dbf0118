import { effect } from '@preact/signals-core';
import { drivableOf } from '../authoring/own-track.ts';
import type { OwnTrack } from '../formats/own-track-file.ts';
import { shorten } from '../formats/schema.ts';
import type { Track } from '../sim/track.ts';
import type { Entry } from '../storage/collection.ts';
import { collections } from '../storage/collections.ts';
import { keyName } from '../ui/hud/hints.ts';
import type { Parts } from './app.ts';

export type OwnTrackParts = Parts<'race' | 'screens' | 'ownTracks'>;

/** Milliseconds without a change, such as a letter of a new name, before the scene is built anew. */
const REST_MS = 400;

const { tracks } = collections;
let isFollowing = false;

export function drivenEntry({ ownTracks }: Parts<'ownTracks'>): Entry<OwnTrack> | undefined {
  return tracks.entries.value[ownTracks.drivenPlace.value];
}

/** What driving the entry gives, if it can be driven. */
export function trackOfEntry(
  { ownTracks }: Parts<'ownTracks'>,
  entry: Entry<OwnTrack> | undefined,
): Track | undefined {
  const track = entry && drivableOf(entry.item);
  if (track) ownTracks.ids.set(track, entry.id);
  return track;
}

/** If one of My tracks is being driven, and has been renamed or edited, starts on it anew. */
export function driveLatestVersion(app: OwnTrackParts): void {
  const { race, screens } = app;
  const isElsewhere = screens.name.value === 'editor' || screens.replay.value;
  const latest = isElsewhere ? undefined : trackOfEntry(app, drivenEntry(app));
  if (latest && latest !== race.track.value) race.choose({ track: latest });
}

/** Reads My tracks, and from then on keeps the page in step with them. */
export async function loadOwnTracks(app: OwnTrackParts): Promise<void> {
  const { race, ownTracks } = app;
  if (!isFollowing) {
    tracks.entries.subscribe((entries) => {
      ownTracks.list.value = entries.map(({ id, item }) => ({ id, name: item.name }));
    });
    // A drive that is under way is not thrown away for what another tab does.
    const followIfWaiting = (): void => {
      if (!race.session.peek().hasStarted) driveLatestVersion(app);
    };
    race.session.subscribe(followIfWaiting);
    effect(() => {
      ownTracks.list.value;
      const timer = setTimeout(followIfWaiting, REST_MS);
      return () => clearTimeout(timer);
    });
  }
  isFollowing = true;
  await tracks.load();
}

/** Adds a track from a link or a file to My tracks. The drive on it goes on. */
export async function keepTrack(
  { ownTracks }: Parts<'ownTracks'>,
  track: Track,
  draft: OwnTrack = track,
): Promise<void> {
  const [{ entry }] = await tracks.merge([draft]);
  ownTracks.ids.set(track, entry.id);
  ownTracks.list.value = [...ownTracks.list.value];
}

/** `place` counts from 0 in My tracks. */
export async function driveOwnTrack(
  app: OwnTrackParts & Parts<'notices' | 'devices'>,
  place: number,
): Promise<void> {
  await loadOwnTracks(app);
  const entry = tracks.entries.value[place];
  const track = trackOfEntry(app, entry);
  if (track) app.race.choose({ track });
  else if (entry) app.notices.flash(`“${shorten(entry.item.name)}” cannot be driven yet.`);
  else
    app.notices.flash(
      `Keys 4 to 9 are for your own tracks. Press ${keyName(app.devices, 'edit')} to make one.`,
    );
}
