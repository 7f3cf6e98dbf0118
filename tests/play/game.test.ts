import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { Game } from '../../src/play/game.ts';
import { hashOf } from '../../src/sim/hash.ts';
import laps from '../cases/laps.json';

const { setup, tapes } = parseDrive(laps[0].drive);

function gameOfBestLap() {
  return new Game(setup.mode, setup.track, setup.tuning, (world) => tapes[0].at(world.state.tick));
}

function play(game, seconds, rate = 60) {
  for (let frame = 0; frame < seconds * rate; frame++) game.advance(1 / rate, () => {});
}

test('the same commands give one hash at any frame rate', () => {
  const hashes = [5, 30, 60, 144, 240].map((rate) => {
    const game = gameOfBestLap();
    play(game, 7, rate);
    return `${game.session.value.world.state.tick} ${hashOf(game.session.value.world.state)}`;
  });
  expect(new Set(hashes).size).toBe(1);
  expect(hashes[0]).toMatch(/^840 /);
});

test('a best lap belongs to its track and tuning', () => {
  const game = gameOfBestLap();
  play(game, 6);
  expect(game.bests.value.of('standing')).toMatchObject({ ranked: true });
  expect(game.bests.value.of('flying')).toBeUndefined();
  game.tune({ engine: 300 });
  expect(game.bests.value.of('standing')).toBeUndefined();
  game.tune({ engine: 220 });
  game.chooseTrack(findBuiltIn('sprint').track);
  expect(game.bests.value.of('standing')).toBeUndefined();
  game.chooseTrack({ ...setup.track, name: 'Renamed' });
  expect(game.bests.value.of('standing').time).toBeCloseTo(5.749, 3);
});

test('a lap that is tuned on the way sets no best', () => {
  const game = gameOfBestLap();
  play(game, 1);
  game.tune({ wallBounce: 1 });
  play(game, 5);
  expect(game.session.value.timings[0].lapsDone).toBe(1);
  expect(game.session.value.unranked).toBeDefined();
  expect(game.bests.value.of('standing')).toBeUndefined();
});
