// From the career's awards to the medals that are held.

import { type CareerEvent, EVENTS } from '../race/career/series.ts';
import type { Held } from '../race/career/unlocks.ts';
import { type Medal, medalFor } from '../race/medals.ts';
import { type Award, outranks } from './awards.ts';

/** The one that was won, or a better one if the targets have been eased since. */
function medalOf({ targets }: CareerEvent, award: Award | undefined): Medal | undefined {
  const today = medalFor(targets, award?.result);
  return outranks(today, award?.medal) ? today : award?.medal;
}

export function heldIn(career: ReadonlyMap<string, Award>): Held {
  return Object.fromEntries(
    EVENTS.map((event) => [event.id, medalOf(event, career.get(event.id))]),
  );
}
