import { createDriver } from '../ai/driver.ts';
import { InputError } from '../formats/input-error.ts';
import type { RacePlan } from '../formats/room-parts.ts';
import { fromRoomTrack, type RoomTrack } from '../formats/room-track.ts';
import { type Entry, planRace, specOfPlan } from '../race/online/plan.ts';
import { Referee, type Ruling } from '../race/online/referee.ts';
import { Runner } from '../race/runner.ts';
import type { Track } from '../sim/track.ts';
import type { OpenReferee, Order } from './referee-link.ts';
import { uniqueName } from './unique-name.ts';

/** A referee in this thread, which reports before `send` returns. */
export const openLocalReferee: OpenReferee = (report) => {
  let referee: Referee;

  function pass(ruling: Ruling): void {
    if (ruling instanceof Uint8Array) report({ type: 'ticks', bytes: ruling, tick: referee.tick });
    else if (ruling.type === 'hash') report(ruling);
    else report({ type: 'over', result: ruling, snapshot: referee.snapshot() });
  }

  function prepare(entry: Entry, given: RoomTrack): void {
    try {
      const track = readTrack(given);
      const plan = withUniqueNames(planRace(entry, track));
      rehearse(plan, track);
      referee = new Referee(plan, track, pass);
      report({ type: 'prepared', plan });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report({ type: 'failed', cause: error.message });
    }
  }

  function send(order: Order): void {
    if (order.type === 'hear') referee.hear(order.car, order.changes);
    else if (order.type === 'advance') referee.advance(order.elapsed);
    else if (order.type === 'prepare') prepare(order.entry, order.track);
    else if (order.type === 'snapshot') report(referee.snapshot());
    else if (order.type === 'stop') referee.stop();
    else referee[order.type](order.car);
  }

  return { send, close() {} };
};

function readTrack(given: RoomTrack): Track {
  try {
    return fromRoomTrack(given);
  } catch (error) {
    const cause = error instanceof InputError ? error.message : 'it is not JSON';
    throw new InputError('', `the track’s file cannot be read (${cause})`);
  }
}

/** Rivals come last, so players keep their names. */
function withUniqueNames(plan: RacePlan): RacePlan {
  const names: string[] = [];
  for (const { name } of plan.entrants) names.push(uniqueName(name, names));
  return { ...plan, entrants: plan.entrants.map((each, car) => ({ ...each, name: names[car] })) };
}

/**
 * Has a driver take every car through one tick, since even a player's is driven past the finish. The route,
 * lines and speed limits that they work out are remembered, so the race itself never waits for them.
 */
function rehearse(plan: RacePlan, track: Track): void {
  const runner = new Runner(
    specOfPlan(plan, track, () => undefined),
    { createDriver },
  );
  runner.countdown = 0;
  runner.step();
}
