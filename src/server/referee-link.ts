// A room speaks to its referee in plain data, so that the referee may be in another process.

import type { MessageOf } from '../formats/room-messages.ts';
import type { RacePlan } from '../formats/room-parts.ts';
import type { Change } from '../formats/room-requests.ts';
import type { RoomTrack } from '../formats/room-track.ts';
import type { Entry } from '../race/online/plan.ts';
import type { Snapshot } from '../race/online/snapshot.ts';

export type Order =
  | { type: 'prepare'; entry: Entry; track: RoomTrack }
  | { type: 'advance'; elapsed: number }
  | { type: 'hear'; car: number; changes: Change[] }
  | { type: 'drop' | 'putOut'; car: number }
  | { type: 'stop' }
  | { type: 'snapshot' };

export type Report =
  | { type: 'prepared'; plan: RacePlan }
  /** `tick` is how many there now are in all. */
  | { type: 'ticks'; bytes: Uint8Array; tick: number }
  | MessageOf<'hash' | 'snapshot'>
  | { type: 'over'; result: MessageOf<'result'>; snapshot: Snapshot }
  /** `cause` is the end of a sentence for players. */
  | { type: 'failed'; cause: string };

export interface RefereeLink {
  /** `prepare` comes first. */
  send(order: Order): void;
  close(): void;
}

/** Nothing is reported before the first order. */
export type OpenReferee = (report: (report: Report) => void) => RefereeLink;
