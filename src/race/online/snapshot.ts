// How a browser finds that its race is not the server's, and takes the server's instead.

import type { MessageOf } from '../../formats/room-messages.ts';
import { hashOf } from '../../sim/hash.ts';
import { replaceState, type State } from '../../sim/world.ts';
import type { Runner } from '../runner.ts';
import { trailsFor } from '../trail.ts';

export type Snapshot = MessageOf<'snapshot'>;

/** A copy with every number changed, in an order that is the same for all states of one race. */
function mapNumbers<Data>(data: Data, change: (value: number) => number): Data {
  if (typeof data === 'number') return change(data) as Data;
  if (Array.isArray(data)) return data.map((item) => mapNumbers(item, change)) as Data;
  const copy = { ...data };
  for (const key in copy) copy[key] = mapNumbers(copy[key], change);
  return copy;
}

function numbersOf(state: State): number[] {
  const numbers: number[] = [];
  mapNumbers(state, (value) => numbers.push(value));
  return numbers;
}

/** The state's hash. That alone would take NaN for 0. */
export function checksumOf(state: State): string {
  return numbersOf(state).every(Number.isFinite) ? hashOf(state) : 'not finite';
}

export function takeSnapshot({ world: { state }, timings }: Runner): Snapshot {
  // JSON would write −0 as 0.
  const numbers = numbersOf(state).map((value) => (Object.is(value, -0) ? '-0' : value));
  const splits = timings.map((timing) => timing.save());
  return { type: 'snapshot', tick: state.tick, numbers: numbers.join(' '), splits };
}

export function restoreSnapshot(runner: Runner, { numbers, splits }: Snapshot): void {
  const { world, timings, trails, spec } = runner;
  const values = numbers.split(' ').values();
  replaceState(
    world,
    mapNumbers(world.state, () => Number(values.next().value)),
  );
  for (const [car, timing] of timings.entries()) timing.restore(splits[car]);
  const starts = spec.entrants.map(({ start }) => start);
  Object.assign(trails, trailsFor(world, { starts, track: spec.track }));
}
