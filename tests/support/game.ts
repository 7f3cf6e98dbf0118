import { signal } from '@preact/signals-core';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { MODES } from '../../src/games/modes.ts';
import { Records } from '../../src/race/bests.ts';
import { Game } from '../../src/race/game.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

/** A game with no page. `saved` collects the records that it would store. */
export function createGame(players, choice = {}) {
  const saved = [];
  const game = new Game(
    {
      mode: MODES[0],
      track: findBuiltIn('circuit').track,
      play: 'free',
      players: 1,
      rivals: 7,
      level: 'hard',
      ...choice,
    },
    {
      players,
      records: new Records({ load: async () => [], save: async (best) => saved.push(best) }),
      tunings: Object.fromEntries(
        MODES.map(({ id, parameters }) => [id, signal(stockTuning(parameters))]),
      ),
      showsGhost: signal(true),
      newSeed: () => 7,
    },
  );
  return Object.assign(game, { saved });
}

export function play(game, seconds, rate = 60) {
  for (let frame = 0; frame < seconds * rate; frame++) game.advance(1 / rate, () => {});
}

/** Waits for the computer drivers, which load on demand. */
export async function withDrivers(game) {
  game.advance(0, () => {});
  await import('../../src/ai/driver.ts');
  await new Promise((resume) => setTimeout(resume));
  return game;
}

export function fromTape(tape) {
  return (world) => tape.at(world.state.tick);
}
