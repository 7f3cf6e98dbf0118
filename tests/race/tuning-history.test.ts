import { signal } from '@preact/signals-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MODES, VEHICLES } from '../../src/games/modes.ts';
import { TuningHistory } from '../../src/race/tuning-history.ts';
import { IDLE } from '../../src/sim/command.ts';
import { createGame } from '../support/game.ts';

function garage() {
  const game = createGame([() => IDLE]);
  const keeper = new TuningHistory(
    game.garage,
    Object.fromEntries(
      VEHICLES.map((each) => [each.id, signal({ slot: 'B', tuning: game.garage.own(each) })]),
    ),
  );
  const drag = (key, ...values) => {
    const tune = keeper.beginEdit();
    for (const value of values) tune({ [key]: value });
  };
  return { game, keeper, drag, engine: () => game.garage.tuning.value.engine };
}

test('each edit is one step, even when two of the same value come at once', () => {
  const { keeper, drag, engine } = garage();
  drag('engine', 230, 260, 300);
  drag('engine', 310, 400);
  keeper.undo();
  expect(engine()).toBe(300);
  keeper.undo();
  expect([engine(), keeper.canUndo.value]).toEqual([220, false]);
});

test('an edit that ends where it began is no step, and one that passes there is one', () => {
  const { keeper, drag, engine } = garage();
  drag('engine', 250, 220);
  expect(keeper.canUndo.value).toBe(false);
  drag('engine', 250, 220, 180);
  keeper.undo();
  expect([engine(), keeper.canUndo.value]).toEqual([220, false]);
});

test('undoing walks back through exactly the setups that were chosen', () => {
  const edit = fc.record({
    key: fc.constantFrom('engine', 'gripRate'),
    values: fc.array(fc.integer({ min: 20, max: 23 }), { minLength: 1 }),
    isDrag: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const { game, keeper, drag } = garage();
      const chosen = [];
      for (const { key, values, isDrag } of edits) {
        const before = game.garage.tuning.value;
        if (isDrag) drag(key, ...values);
        else game.garage.tune({ [key]: values.at(-1) });
        if (before[key] !== values.at(-1)) chosen.unshift(before);
      }
      for (const tuning of chosen) {
        keeper.undo();
        expect(game.garage.tuning.value).toEqual(tuning);
      }
      expect(keeper.canUndo.value).toBe(false);
    }),
  );
});

test('the latest hundred steps are kept', () => {
  const { keeper, drag, engine } = garage();
  for (let value = 301; value <= 450; value++) drag('engine', value);
  while (keeper.canUndo.value) keeper.undo();
  expect(engine()).toBe(350);
});

test('a swap keeps both setups, and undo does not reach across it', () => {
  const { keeper, drag, engine } = garage();
  drag('engine', 300);
  expect([keeper.swap(), engine(), keeper.canUndo.value]).toEqual(['B', 220, false]);
  drag('engine', 100);
  expect([keeper.swap(), engine()]).toEqual(['A', 300]);
  expect(keeper.spare.value).toMatchObject({ slot: 'B', tuning: { engine: 100 } });
});

test('steps never pass to another game, or between a borrowed setup and the own', () => {
  const { game, keeper, drag, engine } = garage();
  drag('engine', 300);
  game.garage.borrow({ ...game.garage.tuning.value, engine: 900 });
  expect([keeper.canUndo.value, keeper.swap()]).toEqual([false, undefined]);
  drag('engine', 950);
  game.garage.borrow();
  keeper.undo();
  expect(engine()).toBe(300);
  drag('engine', 400);
  game.choose({ mode: MODES[1] });
  expect(keeper.canUndo.value).toBe(false);
});

test('undo never brings back a value from the middle of a drag in another tab', () => {
  const { game, keeper, drag, engine } = garage();
  drag('engine', 300);
  keeper.followOtherTab(() => {});
  expect(keeper.canUndo.value).toBe(true);
  for (const value of [310, 350, 400]) {
    keeper.followOtherTab(() => {
      game.services.tunings.classic.value = { ...game.garage.tuning.value, engine: value };
    });
  }
  drag('engine', 500);
  keeper.undo();
  expect([engine(), keeper.canUndo.value]).toEqual([400, false]);
});
