import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { complete } from '../../src/ai/search/rig.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { judge } from '../../src/race/career/judge.ts';
import { findEvent } from '../../src/race/career/series.ts';
import { nextOut } from '../../src/race/elimination.ts';
import { Replay } from '../../src/race/replay.ts';
import { reviewInSteps } from '../../src/race/review.ts';
import { standingsOf } from '../../src/race/standings.ts';
import { IDLE } from '../../src/sim/command.ts';
import { runRound, specFor } from './goes.ts';

const { track } = findEvent('circuit-trial').rounds[0];
const event = { ...findEvent('paddock-knockout'), rounds: [{ track, laps: 2 }], paces: [0.8, 0.5] };

function race(player) {
  const went = [];
  const note = ({ kind, car }) => kind === 'out' && went.push(car);
  return { runner: runRound(event, specFor(event), player, note), went };
}

test('the last car on each lap goes out, is then in nobody’s way, and a replay agrees', () => {
  const { runner, went } = race(createDriver('hard', 1));
  expect(went).toEqual([2, 1]);
  const result = runner.result().map(({ car, place, isOut }) => [car, place, isOut]);
  expect(result).toEqual([
    [0, 1, undefined],
    [1, 2, true],
    [2, 3, true],
  ]);
  const drive = parseDrive(JSON.parse(JSON.stringify(driveToJson(runner.drive()))));
  expect(judge(event, [drive])).toEqual({ result: 1, medal: 'gold' });

  const replay = new Replay(complete(reviewInSteps(drive)));
  const outAt = Math.max(...[0, 1].map((car) => runner.timings[car].lapEndTick(0)));
  replay.seek(outAt - 1);
  expect(replay.out).toEqual([]);
  for (const tick of [outAt + 1, outAt + 121, replay.ticks - 1]) {
    replay.seek(tick);
    expect(replay.out).toEqual([2]);
    expect(replay.world.state.cars[2].heldTicks).toBeGreaterThan(0);
  }
  replay.seek(replay.ticks);
  const shown = standingsOf(replay.world, replay.trails, undefined, replay.out);
  expect(shown.map(({ car }) => car)).toEqual([0, 1, 2]);
});

test('a player who goes out has their result at once', () => {
  const { runner, went } = race(() => IDLE);
  expect([went, runner.isOver]).toEqual([[0], false]);
  expect(judge(event, [runner.drive()]).result).toBe(3);
  expect(runner.finish().map(({ car }) => car)).toEqual([1, 2, 0]);
});

test('when the last two cross the line in one tick, the later is out', () => {
  const cars = [9, 10.004, 10.001].map((lapStart) => ({ lap: 1, lapStart }));
  expect(nextOut({ state: { cars } }, [])).toBe(1);
});
