import * as v from 'valibot';
import type { Track } from '../sim/track.ts';
import { InputError, within } from './input-error.ts';
import { fields, formatVersion, parse } from './schema.ts';
import { type Draft, parseDraft, parseTrack, trackToJson } from './track-file.ts';

/** One of the user's own tracks, as it is stored. */
export interface OwnTrack extends Draft {
  /** The last version that could be driven, kept while the draft cannot be. */
  lastGood?: Track;
}

const FORMAT = 1;

const ownSchema = fields({
  format: formatVersion(FORMAT),
  draft: v.unknown(),
  lastGood: v.optional(v.unknown()),
});

export function parseOwnTrack(data: unknown): OwnTrack {
  const { draft, lastGood } = parse(ownSchema, data);
  return {
    ...within('draft', () => parseDraft(draft)),
    lastGood: lastGood === undefined ? undefined : within('lastGood', () => parseTrack(lastGood)),
  };
}

export function ownTrackToJson(own: OwnTrack): object {
  const lastGood = own.lastGood && trackToJson({ ...own.lastGood, name: own.name });
  return { format: FORMAT, draft: trackToJson(own), lastGood };
}

const tracks = new WeakMap<Draft, Track | InputError>();

/** The draft as a track, always the same object, or the reason that it is not one yet. */
export function trackOfDraft(draft: Draft): Track | InputError {
  let track = tracks.get(draft);
  try {
    track ??= parseTrack(trackToJson(draft));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    track = error;
  }
  tracks.set(draft, track);
  return track;
}
