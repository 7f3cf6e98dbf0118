import { effect, untracked } from '@preact/signals-core';
import type { RaceControl } from '../../race/race-control.ts';
import type { Session } from '../../race/session.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import type { Wishes } from './wishes.ts';

/** What is changed on the practice car is raced too. Returns the function that ends that. */
export function followPractice(race: RaceControl, wishes: Wishes): () => void {
  let last: { session: Session; tuning: Tuning } | undefined;
  return effect(() => {
    const [session, tuning] = [race.session.value, race.garage.tuning.value];
    const retuned = last?.session === session ? changedKeys(last.tuning, tuning) : [];
    last = { session, tuning };
    if (retuned.length === 0) return;
    const changes = Object.fromEntries(retuned.map((key) => [key, tuning[key]]));
    untracked(() => wishes.tune(race.vehicle.value, changes));
  });
}
