import { ROOM_LIMITS } from '../formats/room-limits.ts';

/** So much at once, and then so much a second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

const KB = 1024;

/** What the server allows. docs/hosting.md states these. Times are milliseconds. */
export const SERVER_LIMITS = {
  rooms: 100,
  connections: 1000,

  // For one connection.
  messageBytes: 16 * KB,
  /** Inside a message, each quote of the file takes two bytes. */
  trackMessageBytes: 2 * ROOM_LIMITS.trackBytes + KB,
  /** A gamepad sends about 85 a second, and all those of a stall arrive together. */
  messages: { burst: 1500, perSecond: 150 },
  bytes: { burst: 2048 * KB, perSecond: 64 * KB },
  snapshots: { burst: 3, perSecond: 1 },
  /** There is room for every tick of the longest race. */
  unsentBytes: 6144 * KB,
  helloTime: 10_000,
  pongTime: 15_000,

  // For one client address, behind which there may be a class of 30.
  addressConnections: 64,
  /** Of those that it opened, until they close. */
  addressRooms: 30,
  /** For races in those rooms. */
  addressProcesses: 4,
  /** Each may be sent a race's history. */
  arrivals: { burst: 120, perSecond: 1 },
  wrongCodes: { burst: 30, perSecond: 0.2 },
  /** That are remembered. */
  addresses: 10_000,

  // For one room.
  /** For which a dropped player is still waited for, and stays host, so that a reload costs nothing. */
  graceTime: 5000,
  /** For which a dropped player keeps their name and points. */
  seatTime: 10 * 60_000,
  emptyTime: 2 * 60_000,
  /** That are remembered. */
  removedSecrets: 100,

  // For races on tracks that came as files, each of which has a process.
  processes: 8,
  heapMegabytes: 256,
  memoryMegabytes: 512,
  prepareTime: 30_000,
  lagTime: 5000,
} as const;
