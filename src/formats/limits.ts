import { TICKS_PER_SECOND } from '../sim/time.ts';

export const LIMITS = {
  /** Of a file, or of a link once unpacked. */
  bytes: 5 * 1024 * 1024,
  groundSide: 8192,
  roads: 8,
  /** In one road. */
  roadPoints: 500,
  walls: 2000,
  surfaces: 500,
  checkpoints: 256,
  /** In one file. */
  drives: 10_000,
  laps: 999,
  nameLength: 200,
  /** Units a second along either axis, at the start of a drive. */
  startSpeed: 100_000,
  /** Units from the origin at which a rect may lie, on or off the ground. */
  coordinate: 1_000_000,
  cars: 8,
  tuningChanges: 10_000,
  /** Changes of command, over all cars, that a recording holds; so many still fit in a file. */
  recordedRuns: 450_000,
  /** Of the file that holds everything stored. */
  backupBytes: 500 * 1024 * 1024,
  driveTicks: 2 * 60 * 60 * TICKS_PER_SECOND,
  playerNameLength: 20,
  /** Of a challenge. */
  titleLength: 40,
  challengeLaps: 10,
  /** Of one entry to a challenge. */
  entryTicks: 30 * 60 * TICKS_PER_SECOND,
  /** On one leaderboard. */
  names: 200,
  /** Different ones, in one chat. */
  links: 1000,
  /** Of all the links of one chat, once unpacked. */
  unpackedChatBytes: 20 * 1024 * 1024,
} as const;
