// What a browser sends to a room, each as JSON text.

import * as v from 'valibot';
import { version } from '../../package.json';
import { packControls, unpackControls } from '../sim/command.ts';
import { isSpelled, SECRET_LENGTH } from './room-code.ts';
import { ROOM_LIMITS } from './room-limits.ts';
import { choicesSchema, count, rulesSchema } from './room-parts.ts';
import { roomTrackSchema } from './room-track.ts';
import { fields, finite, flag, list, text, whole } from './schema.ts';
import { tagged } from './tagged.ts';

/** Both ends must have the same, so a change to any message needs a new version. */
export const RELEASE: string = version;

const secret = v.pipe(
  text,
  v.check((each) => isSpelled(each, SECRET_LENGTH), 'is not a secret'),
);

const command = v.pipe(
  whole(0, 2 ** 24 - 1),
  // Its bits have room for more than full lock and full throttle.
  v.check((each) => packControls(unpackControls(each)) === each, 'is not a command'),
);

/** From this tick on, this command. */
const change = v.strictTuple(
  [whole(0, ROOM_LIMITS.raceTicks + ROOM_LIMITS.leadTicks), command],
  'must be a tick and a command',
);

export type Change = v.InferOutput<typeof change>;

export const requestSchema = tagged({
  /** The first on every connection. `type` and `release` are the same in every release. */
  hello: fields({
    release: text,
    isCreating: flag,
    /** A known one takes its seat back, even from another connection. */
    secret,
    /** That of a closed tab, whose seat is taken back only if nobody is in it. */
    formerSecret: v.optional(secret),
    choices: choicesSchema,
  }),
  choose: fields({ choices: choicesSchema }),
  ready: fields({ isReady: flag }),
  leave: fields({}),
  /** `sent` is by the browser's clock, in milliseconds. */
  ping: fields({ sent: finite }),
  commands: fields({ race: count, changes: list(change, ROOM_LIMITS.changes) }),
  /** Its hash is not the server's. */
  repair: fields({ race: count }),

  // Only the host may send the rest.
  rules: fields({ rules: rulesSchema }),
  track: fields({ track: roomTrackSchema }),
  remove: fields({ member: count }),
  /** With those who are ready. */
  start: fields({}),
  /** Ends the race that is on, with the cars as they stand. */
  stop: fields({}),
});

export type RoomRequest = v.InferOutput<typeof requestSchema>;
