// What a room sends to a browser, each as JSON text. Ticks come as bytes: see room-ticks.ts.

import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { car, count, paint, planSchema, playerName, rulesSchema } from './room-parts.ts';
import { roomTrackSchema } from './room-track.ts';
import { fields, finite, flag, list, oneOf, text, whole } from './schema.ts';
import { tagged } from './tagged.ts';

const memberSchema = fields({
  id: count,
  /** Unlike any other in the room. */
  name: playerName,
  /** The one that the rules give them. */
  car,
  paint,
  isReady: flag,
  isConnected: flag,
  /** Milliseconds for a round trip, once one has been timed. */
  ping: v.optional(count),
  points: count,
});

export type Member = v.InferOutput<typeof memberSchema>;

const placingSchema = fields({
  car: whole(0, LIMITS.cars - 1),
  name: playerName,
  place: whole(1, LIMITS.cars),
  finishTime: v.optional(finite),
  gap: v.optional(finite),
  lapsBehind: finite,
  isRetired: flag,
  isOut: v.optional(flag),
  laps: list(finite),
});

export const messageSchema = tagged({
  /** `address` is where others can reach the game, if the browser's own may not do. */
  welcome: fields({ member: count, address: v.optional(text) }),
  room: fields({
    /** `loading` is while a race is being prepared. */
    phase: oneOf(['lobby', 'loading', 'racing']),
    host: count,
    rules: rulesSchema,
    /** In the order in which they came. */
    members: list(memberSchema, LIMITS.cars),
  }),
  track: fields({ track: roomTrackSchema }),
  /** `arrived` is when the ping did, in milliseconds by the server's clock. */
  pong: fields({ sent: finite, arrived: finite }),
  notice: fields({ text }),
  /** The last on a connection that must not be made again. Its fields are the same in every release. */
  refused: fields({ reason: text, text }),

  /** Its ticks follow, from the first. `startsAt` is by the server's clock. */
  race: fields({ plan: planSchema, track: roomTrackSchema, startsAt: finite }),
  /** Of the state after the ticks sent so far, as are the next two. */
  hash: fields({ tick: count, hash: text }),
  snapshot: fields({ tick: count, numbers: text, splits: list(list(finite), LIMITS.cars) }),
  result: fields({ tick: count, hash: text, placings: list(placingSchema, LIMITS.cars) }),
  /** The race has ended without a result. */
  abandoned: fields({ text }),
});

export type RoomMessage = v.InferOutput<typeof messageSchema>;

export type MessageOf<Type extends RoomMessage['type']> = Extract<RoomMessage, { type: Type }>;

export type Refusal =
  'release' | 'no room' | 'full' | 'locked' | 'removed' | 'replaced' | 'busy' | 'bad message';
