import { expect, test } from 'vitest';
import { firstGhost, readyTargets } from '../../src/app/first-lap.ts';
import { MEDALS, medalFor } from '../../src/race/medals.ts';
import { redrive } from '../../src/race/redrive.ts';
import { bundle } from '../support/bundle.ts';
import { taskOf } from '../support/players.ts';

const task = taskOf('paddock', 'classic');
const targets = readyTargets(task.track, task);

test('the first lap’s medals are within 2% of what the player models set', async () => {
  const fresh = (await bundle('tests/support/first-lap.ts')).makeFirstLap();
  const remedy = `assets/first-lap.json should now be ${JSON.stringify(fresh)}`;
  for (const medal of MEDALS)
    expect(Math.abs(targets[medal] / fresh.targets[medal] - 1), remedy).toBeLessThan(0.02);
});

test('its ghost re-drives to a lap that earns bronze and no more', () => {
  expect(medalFor(targets, redrive(firstGhost()).laps[0])).toBe('bronze');
});

test('another track, car or tuning has no ready medals', () => {
  const others = [
    taskOf('circuit', 'classic'),
    taskOf('paddock', 'gt'),
    taskOf('paddock', 'classic', { drag: 0 }),
  ];
  for (const other of others) expect(readyTargets(other.track, other)).toBeUndefined();
});
