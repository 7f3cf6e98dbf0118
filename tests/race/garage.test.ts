import { expect, test } from 'vitest';
import { gt } from '../../src/games/grip/rules/two-axle-cars.ts';
import { IDLE } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { createGame } from '../support/game.ts';

const STOCK = stockTuning(gt.parameters);

function raceWith(own) {
  const race = createGame([() => IDLE], { vehicle: gt });
  race.garage.tune(own);
  return race;
}

test.each([
  ['other tyres', {}, { tyres: STOCK.tyres + 1 }],
  ['stock power', { power: 2 }, {}],
])('changes in a fixture that fitted %s are remembered, and nothing else is', (_, own, fitted) => {
  const race = raceWith(own);
  const fixture = { id: 'test', selection: race.selection.value, startsWith: fitted };
  race.enter(fixture);
  race.garage.tune({ ...race.garage.tuning.value, wing: 0 });
  expect(race.garage.own(gt)).toEqual({ ...STOCK, ...own, wing: 0 });
  race.endChallenge();
  race.enter(fixture);
  expect(race.garage.tuning.value).toEqual({ ...STOCK, ...fitted, wing: 0 });
});

test('changes to somebody else’s tuning leave the player’s own alone', () => {
  const { garage } = raceWith({});
  garage.borrow({ ...STOCK, power: 2 });
  garage.tune({ wing: 0 });
  expect([garage.tuning.value.wing, garage.own(gt)]).toEqual([0, STOCK]);
});
