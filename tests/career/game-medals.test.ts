import { expect, test } from 'vitest';
import games from '../../assets/career/games.json';
import { NOVICE } from '../../src/ai/players/skills.ts';
import { fixtureOf } from '../../src/race/career/event-fixture.ts';
import { judge } from '../../src/race/career/judge.ts';
import { findEvent } from '../../src/race/career/series.ts';
import { medalFor } from '../../src/race/medals.ts';
import { createGame, play } from '../support/game.ts';
import { playerFor } from './goes.ts';

function gameOf(id) {
  const event = findEvent(id);
  const player = playerFor(event, NOVICE, 1, NOVICE.style);
  return { event, game: createGame([player], { mode: event.mode, track: event.rounds[0].track }) };
}

test('a smaller game awards its own medals in free play', () => {
  const { game } = gameOf('open-road');
  play(game, 90);
  const { score } = game.session.value;
  expect(score).toBeGreaterThanOrEqual(games.lanes.bronze);
  expect(game.medals.ofLap()).toEqual({ targets: games.lanes, result: score });
  expect(game.heard.filter(({ kind }) => kind === 'medal')).toHaveLength(1);
});

test('it has none with another tuning, or on another track', () => {
  const { game } = gameOf('weightless');
  expect(game.medals.targets.value).toBe(games.newtona);
  game.garage.tune({ thrust: 240 });
  expect(game.medals.targets.value).toBeUndefined();
  game.garage.tune({ thrust: 120 });
  game.choose({ track: findEvent('circuit-trial').rounds[0].track });
  expect([game.medals.areOffered, game.medals.targets.value]).toEqual([false, undefined]);
});

test('in an event of fewer laps, the card and the career give the same medal', () => {
  const { event, game } = gameOf('weightless');
  game.enter(fixtureOf(event));
  play(game, 30);
  const { targets, result } = game.medals.ofLap();
  expect(medalFor(targets, result)).toBe('bronze');
  expect(judge(event, [game.session.value.drive()])).toEqual({ result, medal: 'bronze' });
});
