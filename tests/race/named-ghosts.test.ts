import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { TRACE_TICKS } from '../../src/race/ghost-race.ts';
import { gainsOf, runningOrder } from '../../src/race/ghost-results.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { IDLE } from '../../src/sim/command.ts';
import { describeGains } from '../../src/ui/replay/ghost-gains.tsx';
import { computerDrive } from '../support/computer-drive.ts';
import { createGame, fromTape, play } from '../support/game.ts';
import { delayed, playUntil } from '../support/mishaps.ts';
import { review } from '../support/review.ts';

const [fast, middling, slow] = ['hard', 'medium', 'easy'].map((level) =>
  computerDrive('circuit', { level, laps: 2 }),
);
const { mode, vehicle, track } = fast.scenario;
const bestsOf = (drive) => review(drive).bests;
const carOf = (game) => game.session.value.world.state.cars[0];
const orderOf = (game) => runningOrder(game.ghostRace, game.session.value);
const namesOf = (game) => orderOf(game).map(({ contender }) => contender?.name ?? 'You');
const finish = (game, afterFrame) => playUntil(game, () => carOf(game).finishTime > 0, afterFrame);
const ms = (seconds) => Math.round(1000 * Number(seconds.toFixed(3)));

function against(named, source, laps = 1) {
  const game = createGame([source]);
  const ghosts = signal(named);
  game.enter({ id: 'test', selection: { mode, vehicle, track, play: PLAYS.trial }, laps, ghosts });
  return Object.assign(game, { ghosts });
}

test.each([
  ['a standing lap', 1, (drive) => bestsOf(drive).standing, ([first]) => first],
  ['a flying lap', 2, (drive) => bestsOf(drive).flying, ([, second]) => second],
  ['two laps', 2, (drive) => drive, ([first, second]) => first + second],
])(
  'over %s, the live gaps end at the final ones, which the gains add up to',
  (_, laps, runOf, timeOf) => {
    const named = [
      { name: 'Slow', run: runOf(slow) },
      { name: 'Fast', run: runOf(fast) },
    ];
    const game = against(named, fromTape(middling.tapes[0]), laps);
    let live;
    finish(game, () => {
      if (carOf(game).finishTime === 0) live = orderOf(game);
    });
    const times = [fast, middling, slow].map((drive) => ms(timeOf(review(drive).result.laps)));
    const order = orderOf(game);
    expect(namesOf(game)).toEqual(['Fast', 'You', 'Slow']);
    order.forEach(({ contender, behind, time }, at) => {
      expect([ms(time), ms(behind)]).toEqual([times[at], times[at] - times[0]]);
      expect(Math.abs(live[at].behind - behind)).toBeLessThan(0.02);
      if (!contender) return;
      const gains = gainsOf(contender.ghost, game.session.value);
      expect(gains.reduce((sum, { gain }) => sum + ms(gain), 0)).toBe(times[1] - times[at]);
      expect(gains.at(-1).to).toBe(track.checkpoints.length);
    });
  },
);

test('a ghost of the same drive is where the car is on every lap, and one begun late gains it all at once', () => {
  const same = against([{ name: 'Twin', run: fast }], fromTape(fast.tapes[0]), 2);
  const misses = [];
  finish(same, () => {
    const { namedGhosts, poses } = same.session.value.frame;
    const [{ pose, isOnTrack }] = namedGhosts;
    if (isOnTrack) misses.push(Math.hypot(pose.x - poses[0].x, pose.y - poses[0].y));
  });
  expect(misses.length).toBeGreaterThan(0.98 * fast.tapes[0].ticks);
  expect(Math.max(...misses)).toBeLessThan(0.01);

  const late = against([{ name: 'Ana', run: fast }], delayed(fast.tapes[0], 48));
  finish(late);
  const gains = gainsOf(orderOf(late)[0].contender.ghost, late.session.value);
  expect(describeGains('Ana', gains)).toBe('Ana gains 0.400 s before gate 1.');
});

test('seven are raced, in paints of their own, and traced within one budget', () => {
  let reads = 0;
  const counted = () => ({
    ...slow,
    tapes: [{ ticks: slow.tapes[0].ticks, at: (tick) => ++reads && slow.tapes[0].at(tick) }],
  });
  const named = Array.from({ length: 9 }, (_, i) => ({
    name: `${i}`,
    run: counted(),
    paint: i === 3 ? 9 : 0,
  }));
  const elsewhere = { name: 'Elsewhere', run: computerDrive('sprint') };
  const game = against([elsewhere, ...named], () => IDLE, 2);
  game.moveGhost();
  expect(reads).toBeGreaterThan(TRACE_TICKS - 7);
  expect(reads).toBeLessThanOrEqual(TRACE_TICKS);
  play(game, 0.1);
  expect(namesOf(game)).toEqual([...'0123456', 'You']);
  const paints = game.session.value.frame.namedGhosts.map(({ paint }) => paint);
  expect([new Set([0, ...paints]).size, paints[3]]).toEqual([8, 9]);
  reads = 0;
  game.restart();
  play(game, 0.1);
  expect(reads).toBe(0);
});

test('the result keeps the ghosts that were raced, and the next go has the record once', () => {
  const game = against(
    [{ name: 'Fast', run: bestsOf(fast).standing }],
    fromTape(middling.tapes[0]),
  );
  finish(game);
  game.ghosts.value = [...game.ghosts.value, { name: 'Me', run: game.saved[0] }];
  play(game, 0.1);
  expect(namesOf(game)).toEqual(['Fast', 'You']);
  game.restart();
  play(game, 4);
  expect(namesOf(game).sort()).toEqual(['Fast', 'Me', 'You']);
  game.ghosts.value = game.ghosts.value.slice(0, 1);
  play(game, 0.1);
  expect(namesOf(game).sort()).toEqual(['Fast', 'You', 'Your best']);
});

test('a guest gives way to a better record, and not to a worse one', () => {
  let driver;
  const game = createGame([(world, car) => driver(world, car)], { play: 'trial' });
  game.ghostRace.guests.value = [
    { name: 'Pacer', run: bestsOf(middling).standing, givesWay: true },
  ];
  const seen = ['easy', 'hard', 'hard'].map((level) => {
    driver = createDriver(level, 1);
    game.restart();
    finish(game);
    return namesOf(game);
  });
  expect(seen).toEqual([['Pacer', 'You'], ['You', 'Pacer', 'Your best'], []]);
});
