import { expect, test } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { GateWatch } from '../../src/race/gate-watch.ts';
import { redrive } from '../../src/race/redrive.ts';
import laps from '../cases/laps.json';
import rally from '../cases/rally.json';

/** Each notice of a drive, with where the car was when it came. */
function noticesOf(drive) {
  const watch = new GateWatch(0);
  const notices = [];
  let last;
  redrive(parseDrive(drive), (world) => {
    watch.afterTick(world);
    if (watch.miss && watch.miss !== last)
      notices.push({ ...watch.miss, x: world.state.cars[0].x });
    last = watch.miss;
  });
  return notices;
}

const alongSprint = (y) => ({
  track: 'sprint',
  start: { y },
  inputs: [{ ticks: 325, throttle: 1 }],
});

test.each([laps[0], laps[1], rally[0]])('$name gets no notice', ({ drive }) => {
  expect(noticesOf(drive)).toEqual([]);
});

test.each([
  [282, 'clipped', 'right'],
  [320, 'clipped', 'left'],
  [255, 'missed', 'right'],
  [345, 'missed', 'left'],
])('passing at y = %i is told within two car lengths: %s, %s', (y, kind, side) => {
  const [notice, ...others] = noticesOf(alongSprint(y));
  expect(notice).toMatchObject({ kind, side, gate: 0 });
  expect(notice.x).toBeLessThan(630 + 24);
  expect(others).toEqual([]);
});

test('hugging the infield past a gate is a miss', () => {
  const drive = { start: { x: 495, y: 520, heading: -90 }, inputs: [{ ticks: 220, throttle: 1 }] };
  expect(noticesOf(drive)[0]).toMatchObject({ kind: 'missed', side: 'right' });
});

test('setting off backwards is the wrong way', () => {
  const drive = { start: { heading: 180 }, inputs: [{ ticks: 190, throttle: 1 }] };
  expect(noticesOf(drive).map((notice) => notice.kind)).toEqual(['wrong way']);
});
