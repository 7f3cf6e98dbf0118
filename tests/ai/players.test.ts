import { join } from 'node:path';
import { expect, test } from 'vitest';
import { targetsFrom } from '../../src/ai/players/medal-targets.ts';
import { unpackControls } from '../../src/sim/command.ts';
import { bundle } from '../support/bundle.ts';
import type * as support from '../support/players.ts';

const { CAR_IDS, TRACK_IDS, goesOf, judgeMedals, slidesOf, taskOf }: typeof support = await bundle(
  join(import.meta.dirname, '../support/players.ts'),
);

test.each(CAR_IDS)('the novice finishes every built-in: %s', (car) => {
  const unfinished = TRACK_IDS.filter((id) => goesOf(taskOf(id, car), 'novice', 1)[0].cost > 150);
  expect(unfinished).toEqual([]);
});

test.each([
  ['novice', 10],
  ['practised', 8],
])('the %s model uses only keys, and holds each for %d ticks or more', (skill, shortest) => {
  const runs = goesOf(taskOf('firefly', 'gt'), skill, 1)[0].tape.runs();
  const ticks = runs.flatMap(({ command, ticks }) => Array(ticks).fill(unpackControls(command)));
  for (const control of ['steer', 'throttle', 'brake']) {
    expect(new Set(ticks.map((each) => Math.abs(each[control])))).toEqual(new Set([0, 1]));
    const changes = ticks.flatMap((each, at) =>
      each[control] === ticks[at - 1]?.[control] ? [] : at,
    );
    const gaps = changes.slice(2).map((at, index) => at - changes[index + 1]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(shortest);
  }
});

test.each(['classic', 'gt'])(
  'medals fit the models on laps that they were not set from: %s',
  (car) => {
    const { share } = judgeMedals(taskOf('paddock', car), 40);
    expect(share('novice', 'bronze')).toBeGreaterThan(0.7);
    expect(share('novice', 'gold')).toBe(0);
    expect(share('practised', 'gold')).toBeGreaterThanOrEqual(0.05);
    expect(share('practised', 'gold')).toBeLessThanOrEqual(0.45);
    expect(share('practised', 'top')).toBeLessThanOrEqual(0.05);
  },
);

test('the practised model holds a drift for 4 s on keys, and links bends', () => {
  const task = taskOf('bowline', 'drift');
  const style = { pace: 1, foresight: 0.65, margin: 0.4, lift: -0.4 };
  const slides = goesOf(task, 'practised', 12, { style }).map((go) => slidesOf(task, go));
  expect(slides.filter(({ longest, links }) => longest >= 4 && links > 0).length).toBeGreaterThan(
    1,
  );
});

test.each([
  [[5], [5]],
  [[5, 5.01, 30], [4]],
  [
    [5, 5.2, 5.3, 5.4, 6],
    [9, 60],
  ],
])('medals stay in order however the models do (%#)', (practised, novice) => {
  const times = targetsFrom('time', practised, novice);
  expect(times.top < times.gold && times.gold < times.silver && times.silver < times.bronze).toBe(
    true,
  );
  const scores = (seconds) => seconds.map((each) => -10_000 / each);
  const { top, gold, silver, bronze } = targetsFrom('drift', scores(practised), scores(novice));
  expect(top > gold && gold > silver && silver > bronze).toBe(true);
});
