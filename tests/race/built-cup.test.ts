import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { trackContentHash } from '../../src/formats/track-file.ts';
import { cupTable, MOST_ROUNDS, parseCup, roundOn } from '../../src/race/cup.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { IDLE } from '../../src/sim/command.ts';
import { createGame, play } from '../support/game.ts';

const sprint = findBuiltIn('sprint').track;
const own = { ...findBuiltIn('circuit').track, name: 'Garden', size: { w: 1100, h: 900 } };
const ROUNDS = [roundOn(sprint, 2), roundOn(own, 5), roundOn(sprint, 1), roundOn(own, 1)];

const gameOf = (cup, selection) =>
  createGame(
    Array(4).fill(() => IDLE),
    { rivals: 0, ...selection },
    { cup },
  );
const reload = ({ services }, selection) =>
  gameOf(signal(parseCup(JSON.parse(JSON.stringify(services.cup.value)))), selection);

/** Everyone retires on the grid, so the race is soon over. Returns its order. */
function runRace(game) {
  const session = game.session.value;
  play(game, 3.2);
  for (const { car } of session.players) session.retire(car);
  play(game, 0.1);
  game.restart();
  return session.result().map(({ car }) => car);
}

function underWay() {
  const game = gameOf(signal({ races: [] }), { players: 4 });
  game.newCup(ROUNDS);
  return [game, runRace(game)];
}

test('a built cup runs its rounds in order, through a reload before each, and then begins again', () => {
  let game = gameOf(signal({ races: [] }), { players: 4 });
  game.newCup(ROUNDS);
  const [seen, orders] = [[], []];
  for (const _ of ROUNDS) {
    game = reload(game, { play: 'cup', players: orders.length > 0 ? 1 : 4 });
    const { world, names } = game.session.value;
    seen.push([trackContentHash(world.course.track), world.laps, names.at(-1)]);
    orders.push(runRace(game));
  }
  expect(seen).toEqual(
    [
      [sprint, 2],
      [own, 5],
      [sprint, 1],
      [own, 1],
    ].map(([track, laps]) => [trackContentHash(track), laps, 'Player 4']),
  );
  expect(game.services.cup.value.races).toEqual(orders);
  expect(cupTable(orders).reduce((sum, { points }) => sum + points, 0)).toBe(4 * (10 + 8 + 6 + 5));
  expect([game.track.value, game.cupSoFar.value]).toEqual([sprint, []]);
});

test('other players get a single race, and the cup waits for its own', () => {
  const [game, order] = underWay();
  game.choose({ players: 2 });
  expect([game.selection.value.play, game.session.value.players.length]).toEqual([PLAYS.race, 2]);
  game.choose({ play: PLAYS.cup });
  expect([game.track.value.name, game.session.value.players.length, game.cupSoFar.value]).toEqual([
    'Garden',
    4,
    [order],
  ]);
});

test('a race of the old cup is not counted in one that another tab has built', () => {
  const cup = signal({ races: [] });
  const game = gameOf(cup, { play: 'cup', players: 2 });
  gameOf(cup).newCup(ROUNDS);
  runRace(game);
  expect([cup.value.races, game.track.value]).toEqual([[], sprint]);
});

test('a cup that release 0.2 stored carries on', () => {
  const game = gameOf(signal(parseCup([[1, 0]])), { play: 'cup', players: 2 });
  expect([game.track.value, game.cupSoFar.value]).toEqual([sprint, [[1, 0]]]);
});

test.each([
  ['no rounds', []],
  ['too many rounds', Array(MOST_ROUNDS + 1).fill(ROUNDS[0])],
  ['an unknown track', [{ track: 'nowhere@1', laps: 1 }]],
  ['a damaged track', [{ track: { name: 'Half' }, laps: 1 }]],
  ['no laps', [{ ...ROUNDS[0], laps: 0 }]],
])('a stored cup with %s is refused', (_, rounds) => {
  expect(() => parseCup({ rounds, races: [] })).toThrow(InputError);
});
