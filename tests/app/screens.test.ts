import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import laps from '../cases/laps.json';
import { createGame, fromTape, play, watch } from '../support/game.ts';
import { review } from '../support/review.ts';

const bestLap = parseDrive(laps[0].drive);
const reviewed = review(bestLap);
const trial = () => createGame([fromTape(bestLap.tapes[0])], { play: 'trial' });
const set = (signal, value) => Object.assign(signal, { value });

const ACTS = {
  pause: ({ screens }) => screens.togglePause(),
  hold: ({ screens }) => screens.hold(),
  back: ({ screens }) => screens.back(),
  restart: (game) => game.restart(),
  replay: (game) => watch(game, reviewed),
  edit: ({ screens }) => screens.open({ name: 'editor' }),
  dialog: ({ isDialogOpen }) => set(isDialogOpen, !isDialogOpen.value),
  graphics: ({ screens }) => set(screens.hasGraphics, !screens.hasGraphics.value),
  wait: (game) => play(game, 3),
};

test('in any order of events the race runs only on its own screens, and there is a way back', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(ACTS)), { maxLength: 25 }), (acts) => {
      const game = trial();
      const { screens } = game;
      for (const act of acts) {
        ACTS[act](game);
        const [{ world, hasStarted }, name] = [game.session.value, screens.name.value];
        const before = world.state.tick;
        play(game, 0.05);
        if (name === 'race') expect(world.state.tick).toBeGreaterThan(before);
        else if (name !== 'result') expect(world.state.tick).toBe(before);
        if (game.isDialogOpen.value && hasStarted) expect(name).not.toBe('race');
        expect(screens.keysGoTo.value === 'dialog').toBe(game.isDialogOpen.value);
      }
      set(game.isDialogOpen, false);
      set(screens.hasGraphics, true);
      screens.back();
      screens.back();
      expect(['race', 'result']).toContain(screens.name.value);
      expect(screens.keysGoTo.value).toBe('car');
    }),
  );
});

test('leaving a replay comes back to what it covered, with a race under way held', () => {
  const game = trial();
  const after = () => {
    watch(game, reviewed);
    game.screens.back();
    return game.screens.current.value;
  };
  expect(after()).toEqual({ name: 'race' });
  play(game, 1);
  expect(after()).toEqual({ name: 'pause', reason: 'away' });
  game.screens.resume();
  play(game, 6);
  expect(after()).toEqual({ name: 'result' });
});
