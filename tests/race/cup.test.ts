import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { findMode } from '../../src/games/modes.ts';
import { cupTable } from '../../src/race/cup.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { createGame, play, withDrivers } from '../support/game.ts';

/** The player has just finished a race of the cup, well ahead of the slowest rivals. */
async function onTheCard(cup = signal({ races: [] }), seed = 7) {
  const selection = { play: 'cup', level: 0.4 };
  const game = createGame([createDriver('hard', 1)], selection, { cup, newSeed: () => seed });
  await withDrivers(game);
  while (game.screens.name.value !== 'result') play(game, 1 / 60);
  return game;
}

test.for([1, 2, 3])('the points are the same whenever Next is pressed (seed %i)', async (seed) => {
  const results = [];
  for (const wait of [0, 2, 60]) {
    const game = await onTheCard(signal({ races: [] }), seed);
    expect(game.session.value.isOver).toBe(false);
    play(game, wait);
    game.restart();
    results.push(game.services.cup.value.races);
  }
  expect(results[0]).toEqual([expect.arrayContaining([0, 7])]);
  expect(results.slice(1)).toEqual([results[0], results[0]]);
});

test.for([
  ['R', (game) => game.restart()],
  ['a change of level', (game) => game.choose({ level: 'hard' })],
  ['fewer rivals', (game) => game.choose({ rivals: 2 })],
  ['Cup', (game) => game.choose({ play: PLAYS.cup })],
  ['another track', (game) => game.choose({ track: findBuiltIn('rally').track })],
  ['another game', (game) => game.choose({ mode: findMode('lanes') })],
  ['closing the page', (game) => game.settleCup()],
])('a cup carries on after %s on its card', async ([, act]) => {
  const game = await onTheCard();
  act(game);
  const { cup } = game.services;
  const reloaded = createGame([], { play: 'cup' }, { cup });
  expect([reloaded.track.value.name, cupTable(reloaded.cupSoFar.value)[0]]).toEqual([
    'Sprint',
    { car: 0, points: 10 },
  ]);
});

test('a restart in mid-race runs that race again, and only New cup drops the points', async () => {
  const game = await onTheCard();
  game.restart();
  play(game, 5);
  game.restart();
  expect([game.track.value.name, game.services.cup.value.races.length]).toEqual(['Sprint', 1]);
  game.newCup();
  expect([game.track.value.name, game.services.cup.value.races]).toEqual(['Circuit', []]);
});

test('a race that another tab has run meanwhile is not counted twice', async () => {
  const cup = signal({ races: [] });
  const games = [await onTheCard(cup), await onTheCard(cup, 8)];
  for (const game of games) game.restart();
  expect([cup.value.races.length, games[1].track.value.name]).toEqual([1, 'Sprint']);
});

test('cars that a smaller field leaves out keep their points', () => {
  expect(
    cupTable([
      [2, 1, 0],
      [0, 1],
    ]),
  ).toEqual([
    { car: 0, points: 16 },
    { car: 1, points: 16 },
    { car: 2, points: 10 },
  ]);
});
