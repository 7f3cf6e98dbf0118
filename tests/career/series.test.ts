import { describe, expect, test } from 'vitest';
import { trackContentHash } from '../../src/formats/track-file.ts';
import { EVENTS, findEvent, SERIES } from '../../src/race/career/series.ts';
import {
  isOpen,
  mostOf,
  nextEvent,
  nextReward,
  paintOpensAt,
  REWARDS,
  rewardsBetween,
  totalOf,
} from '../../src/race/career/unlocks.ts';
import { earns, MEDALS } from '../../src/race/medals.ts';
import { PAINTS } from '../../src/render/paints.ts';
import pinned from './pinned-rules.json';

const holding = (medal, events) => Object.fromEntries(events.map(({ id }) => [id, medal]));

describe('events', () => {
  test('each keeps the rules under which its stored drives were made', () => {
    const rules = EVENTS.map(({ id, kind, vehicle, hasOwnSetup, paces, rounds }) => {
      const roads = rounds.map(({ track, laps }) => `${trackContentHash(track)}×${laps}`);
      return [
        id,
        [kind, vehicle.id, hasOwnSetup ? 'own' : 'stock', paces.length, ...roads].join(' '),
      ];
    });
    expect(Object.fromEntries(rules)).toEqual(pinned);
    expect(rules).toHaveLength(Object.keys(pinned).length);
  });

  test('each medal is harder than the one below it', () => {
    for (const { id, targets } of EVENTS)
      for (let at = 1; at < MEDALS.length; at++)
        expect(earns(targets, MEDALS[at - 1], targets[MEDALS[at]]), id).toBe(false);
  });

  test('an elimination race has a lap for each car that must go', () => {
    const races = EVENTS.filter(({ kind }) => kind === 'elimination');
    expect(races.map(({ rounds }) => rounds[0].laps)).toEqual(
      races.map(({ paces }) => paces.length),
    );
  });
});

describe('what medals open', () => {
  test('a medal counts with those below it, and an unknown event for nothing', () => {
    expect(totalOf({ braking: 'gold', handbrake: 'bronze', gone: 'top' })).toBe(4);
  });

  test('bronzes alone open the first three series, and golds everything', () => {
    const before = (series) => SERIES.slice(0, series).flatMap(({ events }) => events);
    const opens = (medal) =>
      SERIES.map(({ events }, series) => isOpen(events[0], holding(medal, before(series))));
    expect(opens('bronze')).toEqual([true, true, true, false, false]);
    expect(opens('silver')).toEqual([true, true, true, true, true]);
    expect(nextReward(holding('gold', EVENTS))).toBeUndefined();
    expect(totalOf(holding('gold', EVENTS))).toBeLessThan(mostOf());
  });

  test('eight paints are free, and each other opens once', () => {
    const locked = [...PAINTS.keys()].filter(paintOpensAt);
    expect(locked).toEqual([...PAINTS.keys()].slice(8));
    expect(REWARDS.flatMap(({ paint }) => paint ?? [])).toEqual(locked);
    const [first, second] = [{ braking: 'gold' }, { braking: 'top' }];
    expect(rewardsBetween(first, second)).toEqual([nextReward(first)]);
    expect(rewardsBetween(second, second)).toEqual([]);
  });

  test('the next event is the next open one with the poorest medal', () => {
    const [{ events }] = SERIES;
    expect(nextEvent({})).toBe(events[0]);
    expect(nextEvent({}, events[2])).toBe(events[3]);
    expect(nextEvent({}, events.at(-1))).toBe(events[0]);
    expect(nextEvent({ ...holding('gold', EVENTS), final: 'bronze' })).toBe(findEvent('final'));
    expect(nextEvent(holding('top', EVENTS))).toBeUndefined();
  });
});
