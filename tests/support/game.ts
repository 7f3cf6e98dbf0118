import { signal } from '@preact/signals-core';
import { Screens } from '../../src/app/screens.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { MODES, VEHICLES } from '../../src/games/modes.ts';
import { Records } from '../../src/race/bests.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { RaceControl } from '../../src/race/race-control.ts';
import { Replay } from '../../src/race/replay.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

/** Races and their screens, with no page. `saved` collects the records that they would store. */
export function createGame(seats, { play = 'free', ...selection } = {}, services = {}) {
  const saved = [];
  const race = new RaceControl(
    {
      mode: MODES[0],
      track: findBuiltIn('circuit').track,
      play: PLAYS[play],
      players: 1,
      rivals: 7,
      level: 'hard',
      ...selection,
    },
    {
      seats,
      records: new Records({ load: async () => [], save: async (best) => saved.push(best) }),
      tunings: Object.fromEntries(
        VEHICLES.map(({ id, parameters }) => [id, signal(stockTuning(parameters))]),
      ),
      cars: ['classic', null, null, null].map((id) => signal(id)),
      paints: [0, 1, 2, 3].map((paint) => signal(paint)),
      recentLaps: signal([]),
      cup: signal({ races: [] }),
      showsGhost: signal(true),
      newSeed: () => 7,
      ...services,
    },
  );
  const isDialogOpen = signal(false);
  const events = [];
  race.events.listen((event) => events.push(event));
  return Object.assign(race, {
    saved,
    isDialogOpen,
    heard: events,
    screens: new Screens(race, isDialogOpen),
  });
}

export function play(game, seconds, rate = 60) {
  for (let frame = 0; frame < seconds * rate; frame++) game.screens.advance(1 / rate, () => {});
}

export function watch(game, review) {
  game.screens.open({ name: 'replay', replay: new Replay(review, game.events.emit) });
}

export const judgeOf = (game) => game.session.value.players[0].judge;

/** Waits for the computer drivers, which load on demand. */
export async function withDrivers(game) {
  game.isReady();
  await Promise.all([import('../../src/ai/driver.ts'), import('../../src/race/match-me.ts')]);
  await new Promise((resume) => setTimeout(resume));
  return game;
}

export function fromTape(tape) {
  return (world) => tape.at(world.state.tick);
}
