import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { whyLapUnranked } from '../../src/race/showing.ts';
import { RECOVER } from '../../src/sim/command.ts';
import { summaryOf } from '../../src/ui/results/summary.ts';
import { createGame, fromTape, play } from '../support/game.ts';
import { review } from '../support/review.ts';

const uTurn = parseDrive({
  track: 'sprint',
  tuning: { steerRate: 1 },
  inputs: [
    { ticks: 300, throttle: 1 },
    { ticks: 1, recover: true },
    { ticks: 430, throttle: 1 },
  ],
});

function trialOf(seat) {
  const { track, tuning } = uTurn.scenario;
  const game = createGame([seat], { track, play: 'trial' });
  game.garage.borrow(tuning);
  game.medals.setTargets({ top: 7, gold: 20, silver: 30, bronze: 40 });
  return game;
}

test('Recover as a U-turn earns no record or medal, and the card says why', () => {
  const game = trialOf(fromTape(uTurn.tapes[0]));
  play(game, 8);
  const { figure, lines } = summaryOf(game.session.value);
  expect(Number(figure)).toBeCloseTo(5.95, 1);
  expect(lines).toEqual([{ text: 'Unranked: Recover turned the car faster than driving could' }]);
  expect([game.saved, game.medals.ofLap().result]).toEqual([[], undefined]);
});

test('its drive keeps its time, so that a record that was stored with it stays', () => {
  const reviewed = review(uTurn);
  expect(reviewed.bests.standing.value).toBeCloseTo(5.95, 1);
  expect(reviewed.unranked).toBeUndefined();
  expect(whyLapUnranked(reviewed, 0, 0)).toMatch(/^Recover/);
});

test('a lap with a recovery that only loses time still counts', () => {
  const driver = createDriver('hard', 1);
  const game = trialOf((world, car) => (world.state.tick === 100 ? RECOVER : driver(world, car)));
  play(game, 20);
  expect(game.saved).toHaveLength(1);
  expect(game.medals.ofLap().result).toBe(game.saved[0].value);
});
