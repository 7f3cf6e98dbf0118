import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { putOnCar } from '../../src/app/setups.ts';
import { gt } from '../../src/games/grip/rules/two-axle-cars.ts';
import { TuningHistory } from '../../src/race/tuning-history.ts';
import { IDLE } from '../../src/sim/command.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { createGame } from '../support/game.ts';

const STOCK = stockTuning(gt.parameters);

function inFixture(rules, spareTuning = STOCK) {
  const race = createGame([() => IDLE], { vehicle: gt });
  const spare = signal({ slot: 'B', tuning: spareTuning });
  const history = new TuningHistory(race.garage, { gt: spare });
  race.enter({ id: 'test', selection: race.selection.value, ...rules });
  const app = { race, history, dialogs: { close() {} }, notices: { tell() {}, offer() {} } };
  const use = (changes) => putOnCar(app, { vehicle: gt, tuning: { ...STOCK, ...changes } });
  return { race, history, spare, use };
}

test.each([
  ['a fixed setup', { tuning: STOCK }, { wing: 0 }],
  ['legal setups', {}, { power: 2 }],
])('under %s, a swap to a setup that is not allowed loses neither', (_, rules, changes) => {
  const { race, history, spare } = inFixture(rules, { ...STOCK, ...changes });
  expect(history.swap()).toBeUndefined();
  expect([race.garage.tuning.value, spare.value.tuning]).toEqual([STOCK, { ...STOCK, ...changes }]);
});

test('a setup that keeps to the rules goes on the car within the fixture', () => {
  const { race, use } = inFixture({ startsWith: { tyres: 1 } });
  use({ wing: 0 });
  expect([race.fixture.value?.id, race.garage.tuning.value.wing]).toEqual(['test', 0]);
});

test('any other leaves it, and goes on whole', () => {
  const { race, use } = inFixture({});
  use({ wing: 0, power: 2 });
  expect(race.fixture.value).toBeUndefined();
  expect(race.garage.tuning.value).toMatchObject({ wing: 0, power: 2 });
});
