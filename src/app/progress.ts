// What the player has won, for any screen to show. It follows the store and the other tabs.

import { computed, effect } from '@preact/signals-core';
import { trackContentHash } from '../formats/track-file.ts';
import { findEvent } from '../race/career/series.ts';
import { paintOpensAt, totalOf } from '../race/career/unlocks.ts';
import type { Medal } from '../race/medals.ts';
import type { Track } from '../sim/track.ts';
import { awards, outranks } from '../storage/awards.ts';
import { freeAward } from '../storage/free-medals.ts';
import { heldIn } from '../storage/held-medals.ts';
import type { Parts } from './app.ts';

export const held = computed(() => heldIn(awards.career.items.value));

/** Until it settles, nothing is held. */
export function loadProgress(): Promise<unknown> {
  return Promise.all([awards.career.load(), awards.medals.load()]);
}

const byTrack = computed(() => {
  const best = new Map<string | undefined, Medal | undefined>();
  for (const table of [awards.career, awards.medals]) {
    for (const { id, track, medal } of table.items.value.values()) {
      const worth = findEvent(id) ? held.value[id] : medal;
      if (outranks(worth, best.get(track))) best.set(track, worth);
    }
  }
  return best;
});

/** The best that has been won on it, in the career or in free play, with any car. */
export function medalOn(track: Track): Medal | undefined {
  return byTrack.value.get(trackContentHash(track));
}

/** The total of medals that opens a paint, if it is still locked. One that was ever chosen is not. */
export function paintLock({ settings }: Parts<'settings'>, paint: number): number | undefined {
  const { paints, ownPaints } = settings;
  const isOwn = ownPaints.value.includes(paint) || paints.some(({ value }) => value === paint);
  return isOwn || paintOpensAt(paint) <= totalOf(held.value) ? undefined : paintOpensAt(paint);
}

/** Stores the medal that the record in play has earned, whenever either that or the targets come. */
export function keepMedals({ race }: Parts<'race'>): void {
  const keep = (): void => {
    const targets = race.medals.targets.value;
    const { players, drifts, play } = race.session.value;
    const kind = drifts ? 'drift' : play.hasMedals ? 'standing' : 'score';
    const record = players[0]?.judge.yardstick().board?.of(kind);
    if (!targets || !record || !race.medals.areOffered || race.fixture.value) return;
    const award = freeAward(record, targets);
    if (outranks(award.medal, awards.medals.items.value.get(award.id)?.medal))
      awards.medals.offer(award);
  };
  // Deferred, since the targets follow a change of track a moment after the session does.
  effect(() => {
    if (race.medals.targets.value) queueMicrotask(keep);
  });
  race.events.listen(({ kind }) => kind === 'decided' && queueMicrotask(keep));
}

loadProgress();
