import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { gt, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { MODES } from '../../src/games/modes.ts';
import { IDLE } from '../../src/sim/command.ts';
import { BenchSweep } from '../../src/ui/bench/sweep.ts';
import { createGame } from '../support/game.ts';

/** A sweep of grip in an open bench, with the test in the worker's place. */
function sweeping() {
  const game = createGame([() => IDLE]);
  const worker = {
    runs: 0,
    run(_, track, [vehicle, tuning], listener) {
      worker.runs++;
      worker.job = { track, vehicle, tuning, ...listener };
    },
    close() {
      worker.job = undefined;
    },
  };
  const sweep = new BenchSweep(game, worker);
  const [close, lookAway] = [sweep.start(), sweep.watch()];
  sweep.request.value = { key: 'gripRate', values: [3, 7] };
  const shown = () => {
    const result = sweep.result.value;
    return result && [result.status, ...result.points.map(({ time }) => time)];
  };
  return { game, worker, sweep, close, lookAway, shown };
}

const points = (...times) => [3, 7].map((value, at) => ({ value, time: times[at] }));
const BEGUN = ['running', undefined, undefined];

test('the times follow the track and every value but the swept one', () => {
  const { game, worker, shown } = sweeping();
  worker.job.done(points(6, 5));
  game.garage.tune({ gripRate: 7 });
  expect([shown(), worker.runs]).toEqual([['done', 6, 5], 1]);
  game.garage.tune({ engine: 300 });
  expect([shown(), worker.job.tuning.engine]).toEqual([BEGUN, 300]);
  worker.job.done(points(undefined, 4));
  expect(shown()).toEqual(['done', undefined, 4]);
  game.choose({ track: findBuiltIn('sprint').track });
  expect([shown(), worker.job.track.name]).toEqual([BEGUN, 'Sprint']);
  game.choose({ mode: MODES[1] });
  expect([shown(), worker.job]).toEqual([undefined, undefined]);
});

test('the times follow each legal value and the car, if that has the swept value', () => {
  const { game, worker, sweep, shown } = sweeping();
  game.choose({ vehicle: gt });
  expect([shown(), worker.job]).toEqual([undefined, undefined]);
  sweep.request.value = { key: 'wing', values: [0, 1] };
  worker.job.done(points(6, 5));
  game.garage.tune({ gearing: 0.8 });
  expect([shown(), worker.job.tuning.gearing]).toEqual([BEGUN, 0.8]);
  game.choose({ vehicle: rally });
  expect([shown(), worker.job.vehicle]).toEqual([BEGUN, rally]);
  game.choose({ vehicle: classic });
  expect([shown(), worker.job]).toEqual([undefined, undefined]);
});

test('it carries on behind another tab, and begins again only once it is looked at', () => {
  const { game, worker, sweep, lookAway, shown } = sweeping();
  lookAway();
  worker.job.progress({ points: points(6), share: 0.1 });
  expect(shown()).toEqual(['running', 6, undefined]);
  game.garage.tune({ engine: 300 });
  expect([shown(), worker.job]).toEqual([undefined, undefined]);
  game.garage.tune({ engine: 220 });
  sweep.watch();
  expect([shown(), worker.runs]).toEqual([BEGUN, 2]);
});

test('a closed bench runs nothing, and its unfinished sweep is run when it opens', () => {
  const { worker, sweep, close, shown } = sweeping();
  close();
  expect(worker.job).toBeUndefined();
  const closeAgain = sweep.start();
  worker.job.done(points(6, 5));
  closeAgain();
  sweep.start();
  expect([shown(), worker.runs]).toEqual([['done', 6, 5], 2]);
});

test.each([
  ['cancelled', ({ sweep }) => sweep.stop()],
  ['failed', ({ worker }) => worker.job.failed()],
])('a %s sweep stays stopped until it is asked for again', (_, end) => {
  const bench = sweeping();
  const { game, worker, sweep, shown } = bench;
  worker.job.progress({ points: points(6), share: 0.1 });
  end(bench);
  expect([shown(), worker.job]).toEqual([['stopped', 6, undefined], undefined]);
  game.garage.tune({ engine: 300 });
  expect([shown(), worker.job]).toEqual([undefined, undefined]);
  sweep.request.value = { ...sweep.request.value };
  expect(shown()).toEqual(BEGUN);
});
