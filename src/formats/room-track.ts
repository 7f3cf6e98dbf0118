// The track of a room. The server passes a file on unread, since reading one may be heavy work.

import * as v from 'valibot';
import type { Track } from '../sim/track.ts';
import { type BuiltInTrack, builtInOf, findBuiltIn, isCustom } from './built-in-tracks.ts';
import { InputError } from './input-error.ts';
import { ROOM_LIMITS } from './room-limits.ts';
import { fields, type Schema, text } from './schema.ts';
import { parseTrack, trackToJson } from './track-file.ts';

/** A built-in's revision, or the text of a track's file. */
export type RoomTrack =
  { builtIn: string; file?: undefined } | { file: string; builtIn?: undefined };

const TOO_LARGE = `is over ${ROOM_LIMITS.trackBytes / 1024} kB, which is the limit in a room`;
const file = v.pipe(text, v.maxBytes(ROOM_LIMITS.trackBytes, TOO_LARGE));
const builtIn = v.pipe(
  text,
  v.check((name) => findBuiltIn(name)?.revision === name, 'is not a built-in track'),
);

export const roomTrackSchema: Schema<RoomTrack> = v.lazy((input) =>
  v.is(v.object({ file: v.unknown() }), input) ? fields({ file }) : fields({ builtIn }),
);

/** Throws an `InputError` if it is too large. */
export function toRoomTrack(track: Track): RoomTrack {
  const revision = isCustom(track) ? undefined : builtInOf(track)?.revision;
  if (revision) return { builtIn: revision };
  const json = JSON.stringify(trackToJson(track));
  if (!v.is(file, json)) throw new InputError('track', TOO_LARGE);
  return { file: json };
}

/** Throws if the file is not a track. */
export function fromRoomTrack(track: RoomTrack): Track {
  return track.file === undefined
    ? (findBuiltIn(track.builtIn) as BuiltInTrack).track
    : parseTrack(JSON.parse(track.file));
}
