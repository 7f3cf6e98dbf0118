import { expect, test } from 'vitest';
import { complete } from '../../src/ai/search/rig.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { measureFigures } from '../../src/race/car-figures.ts';
import { pairLaps, traceLap } from '../../src/race/lap-trace.ts';
import { medalFor, nextMedal } from '../../src/race/medals.ts';
import { samplesOf } from '../../src/race/telemetry.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import laps from '../cases/laps.json';
import { createGame, judgeOf, play, withDrivers } from '../support/game.ts';
import { review } from '../support/review.ts';

const stock = stockTuning(classic.parameters);
const figuresOf = (tuning) => complete(measureFigures({ vehicle: classic, tuning }));
const lapOf = (inputs) => review(parseDrive({ inputs })).bests.standing;

test('the measured figures agree with the equations of motion', () => {
  const figures = figuresOf(stock);
  const top = 220 / 0.4;
  expect(figures.topSpeed / top).toBeCloseTo(1, 2);
  expect(figures.timeTo200).toBeCloseTo(-Math.log(1 - 200 / top) / 0.4, 1);
  expect(
    figures.stoppingDistance / (200 / 0.4 - (110 / 0.16) * Math.log(1 + 80 / 110)),
  ).toBeCloseTo(1, 1);
  // The "skid pad" handling case settles at this speed and slip.
  expect(figures.skidPadRadius).toBeCloseTo(Math.hypot(92.5101, 96.0732) / 2.5, 1);
  expect(figures.skidPadSlip).toBeCloseTo(31.43, 1);
});

test('a figure that the setup never reaches is left out', () => {
  expect(figuresOf({ ...stock, drag: 0, brakeRatio: 0 })).toMatchObject({
    topSpeed: undefined,
    stoppingDistance: undefined,
  });
  expect(figuresOf({ ...stock, engine: 50 }).timeTo200).toBeUndefined();
});

test('the same lap half a second late is half a second behind all the way round', () => {
  const { inputs } = laps[0].drive;
  const { first, second, behind } = pairLaps(lapOf([{ ticks: 60 }, ...inputs]), lapOf(inputs));
  for (let i = 70; i < first.length; i++) {
    expect(behind[i]).toBeCloseTo(0.5, 3);
    expect(second[i].x).toBeCloseTo(first[i].x, 3);
  }
});

test('a flying lap is traced from its own start', async () => {
  const game = createGame([() => IDLE]);
  game.autopilot.value = true;
  play(await withDrivers(game), 15);
  const flying = judgeOf(game).best('flying');
  const trace = traceLap(flying);
  expect(trace[0].distance).toBe(0);
  expect(Math.abs(trace[0].time)).toBeLessThan(0.01);
  expect(Math.abs(trace.at(-1).time - flying.value)).toBeLessThan(0.01);
});

test('a recovery adds no distance', () => {
  const samples = [
    ...samplesOf(
      parseDrive({
        inputs: [
          { ticks: 120, throttle: 1 },
          { ticks: 9, recover: true },
        ],
      }),
    ),
  ];
  expect(samples.at(-1).x).toBe(340);
  expect(samples.at(-1).distance).toBeCloseTo(samples[119].x - 340, 9);
});

test('slow motion and single ticks run the same ticks, unranked', () => {
  const game = createGame([() => command(0, 1, 0)]);
  const ticks = () => game.session.value.world.state.tick;
  game.rate.value = 0.25;
  play(game, 1);
  expect([ticks(), game.session.value.unranked]).toEqual([30, 'driven with assistance']);
  game.rate.value = 1;
  game.restart();
  play(game, 1);
  expect([ticks(), game.session.value.unranked]).toEqual([120, undefined]);
  game.screens.stepOnce();
  play(game, 1);
  expect([ticks(), game.session.value.drive().assisted]).toEqual([121, true]);
});

test('a time earns the best medal that it equals or beats', () => {
  const times = { bronze: 15, silver: 9, gold: 6.4, top: 5.9 };
  const of = (time) => [medalFor(times, time), nextMedal(times, time)];
  expect([undefined, 15.1, 15, 6.5, 5.9].map(of)).toEqual([
    [undefined, 'bronze'],
    [undefined, 'bronze'],
    ['bronze', 'silver'],
    ['silver', 'gold'],
    ['top', undefined],
  ]);
});
