// What the medals held add up to, and what they open.

import { MEDALS, type Medal } from '../medals.ts';
import { type CareerEvent, EVENTS, SERIES, type Series } from './series.ts';

/** The best medal of each event, by its id. */
export type Held = Readonly<Record<string, Medal | undefined>>;

/** Something that opens `at` a total of medals: a series, or a place in the list of paints. */
export interface Reward {
  at: number;
  series?: Series;
  paint?: number;
}

/** The paints before this one are free. */
const FIRST_EARNED_PAINT = 8;
const PAINTS_AT = [7, 18, 36, 60, 80, 100];

/** In the order in which they open. */
export const REWARDS: readonly Reward[] = [
  ...SERIES.slice(1).map((series) => ({ at: series.opensAt, series })),
  ...PAINTS_AT.map((at, index) => ({ at, paint: FIRST_EARNED_PAINT + index })),
].sort((a, b) => a.at - b.at);

/** A medal comes with those below it, so bronze is 1 and the top medal 4. */
export function worthOf(medal: Medal | undefined): number {
  return medal ? MEDALS.length - MEDALS.indexOf(medal) : 0;
}

export function totalOf(held: Held, events: readonly CareerEvent[] = EVENTS): number {
  return events.reduce((sum, { id }) => sum + worthOf(held[id]), 0);
}

/** Those that an event has, easiest first. */
export function medalsOf({ paces }: CareerEvent): Medal[] {
  return MEDALS.filter((medal) => medal !== 'top' || paces.length === 0).reverse();
}

/** The total if every medal were held. */
export function mostOf(events: readonly CareerEvent[] = EVENTS): number {
  return events.reduce((sum, event) => sum + medalsOf(event).length, 0);
}

export function openSeries(held: Held): Series[] {
  const total = totalOf(held);
  return SERIES.filter(({ opensAt }) => opensAt <= total);
}

export function isOpen(event: CareerEvent, held: Held): boolean {
  return openSeries(held).some(({ events }) => events.includes(event));
}

/** The total that opens a paint; 0 for a free one. */
export function paintOpensAt(paint: number): number {
  return PAINTS_AT[paint - FIRST_EARNED_PAINT] ?? 0;
}

export function nextReward(held: Held): Reward | undefined {
  const total = totalOf(held);
  return REWARDS.find(({ at }) => at > total);
}

/** What has opened between two states of a career. */
export function rewardsBetween(before: Held, after: Held): Reward[] {
  const [from, to] = [totalOf(before), totalOf(after)];
  return REWARDS.filter(({ at }) => at > from && at <= to);
}

/**
 * The open event with the poorest medal, looking on from the one just played. None once every other
 * has all its medals.
 */
export function nextEvent(held: Held, after?: CareerEvent): CareerEvent | undefined {
  const open = openSeries(held).flatMap(({ events }) => events);
  const from = after ? open.indexOf(after) + 1 : 0;
  return [...open.slice(from), ...open.slice(0, from)]
    .filter((event) => event !== after && worthOf(held[event.id]) < medalsOf(event).length)
    .sort((a, b) => worthOf(held[a.id]) - worthOf(held[b.id]))[0];
}
