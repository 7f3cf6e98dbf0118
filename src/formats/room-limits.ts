import { TICKS_PER_SECOND } from '../sim/time.ts';

/** What both ends of a room keep to. */
export const ROOM_LIMITS = {
  laps: 20,
  /** Of a track's file, as UTF-8. */
  trackBytes: 200 * 1024,
  raceTicks: 20 * 60 * TICKS_PER_SECOND,
  /** By which a browser may run ahead of the last tick that the server has confirmed. */
  leadTicks: 3 * TICKS_PER_SECOND,
  /** Changes of command in one message. */
  changes: 64,
} as const;
