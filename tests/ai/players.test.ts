import { join } from 'node:path';
import { expect, test } from 'vitest';
import { targetsFrom } from '../../src/ai/players/medal-targets.ts';
import { PRACTISED_DRIFTING } from '../../src/ai/players/skills.ts';
import { unpackControls } from '../../src/sim/command.ts';
import { bundle } from '../support/bundle.ts';
import type * as support from '../support/players.ts';
import { circle, roadTrack } from '../support/roads.ts';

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

test('the practised model holds 25° to 50° for 4 s on keys, given a bend that long', () => {
  const task = { ...taskOf('bowline', 'drift'), track: roadTrack(circle(250)), laps: 2 };
  const goes = goesOf(task, 'practised', 6, { style: PRACTISED_DRIFTING });
  const holds = goes.map((go) => slidesOf(task, go).longest);
  expect(holds.filter((seconds) => seconds >= 4).length).toBeGreaterThan(4);
});

test('it swings a slide over from one bend into the next on most laps', () => {
  const task = taskOf('bowline', 'drift');
  const goes = goesOf(task, 'practised', 8, { style: PRACTISED_DRIFTING });
  expect(goes.filter((go) => slidesOf(task, go).links > 0).length).toBeGreaterThan(4);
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
