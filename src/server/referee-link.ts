// A room speaks to its referee in plain data, so that the referee may be in another process.

import { InputError } from '../formats/input-error.ts';
import type { MessageOf } from '../formats/room-messages.ts';
import type { RacePlan } from '../formats/room-parts.ts';
import type { Change } from '../formats/room-requests.ts';
import { fromRoomTrack, type RoomTrack } from '../formats/room-track.ts';
import { type Entry, planRace } from '../race/online/plan.ts';
import { Referee, type Ruling } from '../race/online/referee.ts';
import type { Snapshot } from '../race/online/snapshot.ts';
import { uniqueName } from './unique-name.ts';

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

/** A referee in this thread, which reports before `send` returns. */
export const openLocalReferee: OpenReferee = (report) => {
  let referee: Referee;

  function pass(ruling: Ruling): void {
    if (ruling instanceof Uint8Array) report({ type: 'ticks', bytes: ruling, tick: referee.tick });
    else if (ruling.type === 'hash') report(ruling);
    else report({ type: 'over', result: ruling, snapshot: referee.snapshot() });
  }

  function prepare(entry: Entry, given: RoomTrack): void {
    const track = fromRoomTrack(given);
    const plan = planRace(entry, track);
    // Rivals come last, so players keep their names.
    const names: string[] = [];
    for (const entrant of plan.entrants) {
      entrant.name = uniqueName(entrant.name, names);
      names.push(entrant.name);
    }
    referee = new Referee(plan, track, pass);
    report({ type: 'prepared', plan });
  }

  function obey(order: Order): void {
    if (order.type === 'hear') referee.hear(order.car, order.changes);
    else if (order.type === 'advance') referee.advance(order.elapsed);
    else if (order.type === 'prepare') prepare(order.entry, order.track);
    else if (order.type === 'snapshot') report(referee.snapshot());
    else if (order.type === 'stop') referee.stop();
    else referee[order.type](order.car);
  }

  return {
    send(order) {
      try {
        obey(order);
      } catch (error) {
        report({ type: 'failed', cause: causeOf(error) });
      }
    },
    close() {},
  };
};

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return 'the track’s file is not JSON';
  return error instanceof InputError ? error.message : 'the server met a fault while running it';
}
