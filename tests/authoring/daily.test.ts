import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyOf } from '../../src/authoring/daily.ts';
import { findProblems } from '../../src/authoring/problems.ts';
import { DAY_MS, dayAt, dayFault, dayNumber, weekdayOf } from '../../src/formats/calendar-day.ts';
import { trackToJson } from '../../src/formats/track-file.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { isStage, LANDSCAPES } from '../../src/sim/track.ts';
import { daysFrom } from '../support/daily.ts';

/** Two weeks, and so every kind of day. */
const FORTNIGHT = daysFrom('2027-01-04', 14);
const fortnight = FORTNIGHT.map(dailyOf);

/** Links and stored laps name these days. Never change a hash: mend the generator. */
const PINNED = {
  '2027-01-04': '7c396e0a57af8ccb',
  '2027-01-05': '13ae17e57c9e5c51',
  '2027-01-06': '9a3b1390ac180a6c',
  '2027-01-07': '2b8435cd80fb6175',
  '2027-01-08': '17a566410f7a3ac0',
  '2027-01-09': '20d328aad1a2e256',
  '2027-01-10': '2f8fd2459cefd7da',
  '2027-01-11': 'e936aed11d15bd72',
  '2027-01-12': '80c2dd077c01b371',
  '2027-01-13': 'ad4423a12f709d5c',
  '2027-01-14': 'cb6c95ff0f2c6458',
  '2027-01-15': '02ff8880ade9d13d',
  '2027-01-16': 'e1cb311532e7c015',
  '2027-01-17': '59c3486c977e39a2',
  '1970-01-01': 'da5cd57608adaa92',
  '2026-06-15': '48bfdde8a169476d',
  '2028-02-29': '5e2952171000e716',
  '2031-10-09': '3ef874206c66efc0',
  '2050-12-31': '9d9443414f540f26',
  '9999-12-31': 'b5101ca2bd164a1e',
};

test.each(Object.entries(PINNED))('%s keeps its road, car and goal', (day, hash) => {
  const { track, vehicle, goal } = dailyOf(day);
  expect(hashOf([trackToJson(track), vehicle.id, goal])).toBe(hash);
});

test('a fortnight has every kind of road, car, surface and landscape, and no problem', () => {
  const all = (of) => new Set(fortnight.flatMap(of));
  expect(all(({ kind }) => kind).size).toBe(14);
  expect(all(({ vehicle }) => vehicle.id).size).toBe(4);
  expect(all(({ goal }) => goal).size).toBe(2);
  expect(all(({ track }) => isStage(track)).size).toBe(2);
  expect(all(({ track }) => track.setting)).toEqual(new Set(LANDSCAPES));
  expect(all(({ track }) => track.roads[0].points.map(({ surface }) => surface)).size).toBe(3);
  expect(fortnight.flatMap(({ track }) => findProblems(track))).toEqual([]);
});

test('days are counted as the calendar counts them', () => {
  const moments = fc.integer({ min: 0, max: Date.UTC(9999, 11, 31, 23, 59, 59, 999) });
  fc.assert(
    fc.property(moments, (moment) => {
      const [day, date] = [dayAt(moment), new Date(moment)];
      expect(day).toBe(date.toISOString().slice(0, 10));
      expect(dayFault(day)).toBeUndefined();
      expect(dayNumber(day)).toBe(Math.floor(moment / DAY_MS));
      expect((weekdayOf(day) + 1) % 7).toBe(date.getUTCDay());
    }),
  );
});

test.each([
  ['tomorrow', 'YYYY-MM-DD'],
  ['2027-1-5', 'YYYY-MM-DD'],
  ['2027-13-01', 'no month 13'],
  ['2100-02-29', 'days 1 to 28'],
  ['2028-02-30', 'days 1 to 29'],
  ['2027-04-00', 'days 1 to 30'],
  ['1969-12-31', 'from 1970'],
])('%s is refused: %s', (text, cause) => {
  expect(() => dailyOf(text)).toThrow(cause);
});
