import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { gt, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { IDLE } from '../../src/sim/command.ts';
import { Tape } from '../../src/sim/tape.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { BenchAnswer } from '../../src/ui/bench/answer.ts';
import { BenchEngineer } from '../../src/ui/bench/engineer.ts';
import { describeLap, lapFrom } from '../../src/ui/bench/lap-sources.ts';
import { createGame, play, withDrivers } from '../support/game.ts';

const stock = stockTuning(gt.parameters);
const answerOf = (time) => ({ time, tape: new Tape(), splits: [time] });
const ADVICE = {
  tuning: { ...stock, wing: 1 },
  best: answerOf(6),
  stock: answerOf(7),
  changes: [{ key: 'wing', from: stock.wing, to: 1, gain: 1 }],
  summary: 'More wing.',
};

/** Lets a test stand in the worker's place. */
function fakeWorker() {
  const worker = {
    run(_, track, [vehicle, ...rest], listener) {
      worker.job = { track, vehicle, rest, ...listener };
    },
    close() {
      worker.job = undefined;
    },
  };
  return worker;
}

function asking() {
  const game = createGame([() => IDLE], { vehicle: gt });
  const worker = fakeWorker();
  const engineer = new BenchEngineer(game, worker);
  engineer.ask();
  return { game, worker, engineer };
}

test('the engineer’s report outlasts a change of setup, and a race against its lap', () => {
  const { game, worker, engineer } = asking();
  worker.job.progress({ share: 0.5, doing: 'Trying wing' });
  game.garage.tune({ gearing: 0.8 });
  expect(engineer.progress.value.doing).toBe('Trying wing');
  worker.job.done(ADVICE);
  const { lap } = engineer.report.value;
  game.challenge({ name: 'Engineer', bests: { standing: lap } }, lap.drive.scenario);
  expect(game.garage.tuning.value).toEqual(ADVICE.tuning);
  expect([engineer.sentence.value, engineer.progress.value, worker.job]).toEqual([
    'More wing.',
    undefined,
    undefined,
  ]);
});

test.each([
  ['car', { vehicle: rally }, 'Which Rally setup is fastest on Circuit?'],
  ['track', { track: findBuiltIn('sprint').track }, 'Which GT setup is fastest on Sprint?'],
])('another %s ends the engineer’s search and clears its report', (_, change, question) => {
  const [searching, finished] = [asking(), asking()];
  finished.worker.job.done(ADVICE);
  for (const { game, worker, engineer } of [searching, finished]) {
    game.choose(change);
    expect([engineer.sentence.value, worker.job]).toEqual([question, undefined]);
  }
});

test('the engineer says when there is no way round, and can be asked again after a failure', () => {
  const { worker, engineer } = asking();
  worker.job.done(undefined);
  expect(engineer.sentence.value).toBe('The engineer found no way round Circuit.');
  engineer.ask();
  worker.job.failed();
  expect(engineer.sentence.value).toMatch(/^Which GT setup/);
});

test('the answer begins from the engineer’s laps, and never from another car’s', () => {
  const { game, worker: theirs, engineer } = asking();
  const worker = fakeWorker();
  const history = { spare: signal({ slot: 'B' }) };
  const answer = new BenchAnswer(game, history, worker, () => engineer.report.value?.leads ?? []);
  answer.start();
  const leads = () => worker.job.rest[2].map(({ tuning }) => tuning.wing);
  theirs.job.done(ADVICE);
  expect(leads()).toEqual([stock.wing]);
  game.garage.tune(ADVICE.tuning);
  expect(leads()).toEqual([1, stock.wing]);
  worker.job.progress({ share: 0.5, tuned: answerOf(6) });
  expect(answer.lap.value.drive.scenario.vehicle).toBe(gt);
  game.choose({ vehicle: rally });
  expect([worker.job.vehicle, leads(), answer.line.value]).toEqual([rally, [], undefined]);
});

test('the answer says when its search has failed, and searches again for the next setup', () => {
  const [game, worker] = [createGame([() => IDLE], { vehicle: gt }), fakeWorker()];
  const answer = new BenchAnswer(game, { spare: signal({ slot: 'B' }) }, worker, () => []);
  answer.start();
  worker.job.failed();
  expect(answer.sentence.value).toBe('The lap search could not finish.');
  game.garage.tune({ wing: 1 });
  expect(answer.sentence.value).toBe('Searching for the best lap…');
});

test('a lap is marked when it was driven with another legal setup, or in another car', async () => {
  let driver;
  const game = createGame([(world) => driver?.(world) ?? IDLE], { vehicle: gt });
  game.autopilot.value = true;
  play(await withDrivers(game), 12);
  const [tape] = game.session.value.drive(1).tapes;
  game.autopilot.value = false;
  driver = ({ state }) => (state.tick < tape.ticks ? tape.at(state.tick) : IDLE);
  game.restart();
  play(game, 12);
  const bench = { race: game };
  const described = (source) => describeLap(lapFrom(source, bench), source, bench);
  expect(described('Best standing')).toMatch(/^[\d.]+ standing$/);
  game.garage.tune({ wing: 1 });
  expect(described('Best standing')).toMatch(/^[\d.]+ standing, other setup$/);
  game.garage.tune({ power: 2 });
  expect(described('Best standing')).toBe('none yet');
  game.choose({ vehicle: rally });
  expect(described('Last lap')).toMatch(/^[\d.]+ standing, GT$/);
});
