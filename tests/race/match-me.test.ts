import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { PACES } from '../../src/ai/levels.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { Board } from '../../src/race/bests.ts';
import { matchedPace } from '../../src/race/match-me.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { createGame, play, withDrivers } from '../support/game.ts';

const [, gt] = grip.vehicles;
const { track } = findBuiltIn('paddock');
const tuning = stockTuning(gt.parameters);
const lapsAt = (paces, where = 'paddock@1') =>
  paces.map((pace) => ({ track: where, car: 'gt', tuning, kind: 'flying', time: 20, pace }));
const match = (laps, board = new Board()) => matchedPace({ track, vehicle: gt }, laps, board);

/** The player is a driver of a known pace, who drives a time trial. */
function afterTrial(pace) {
  const game = createGame([createDriver(pace, 1)], { track, vehicle: gt, play: 'trial' });
  while (!game.session.value.isOver) play(game, 1);
  return game;
}

test('it goes by laps here, then the record, then laps elsewhere, then easy', () => {
  const game = afterTrial(0.8);
  const board = new Board();
  board.offer(game.saved[0]);
  const elsewhere = lapsAt([0.5], 'a custom track');
  expect(match([])).toBe(PACES.easy);
  expect(match(elsewhere)).toBeCloseTo(0.5, 1);
  expect(match(elsewhere, board)).toBeGreaterThan(0.65);
  expect(match([...lapsAt([0.95]), ...elsewhere], board)).toBeCloseTo(0.95, 1);
  const onSprint = { track: findBuiltIn('sprint').track, vehicle: gt };
  const driven = game.services.recentLaps.value;
  expect(matchedPace(onSprint, driven, new Board())).toBe(match(driven));
});

test('one race moves it only part of the way, and one ruined lap not at all', () => {
  const usual = Array(8).fill(0.7);
  const [before, fast] = [match(lapsAt(usual)), match(lapsAt([0.9]))];
  const after = match(lapsAt([...usual, 0.9, 0.9]));
  expect(after).toBeGreaterThan(before);
  expect(after).toBeLessThan((before + fast) / 2);
  expect(match(lapsAt([...usual, 0.4]))).toBeCloseTo(before, 9);
});

test.each([0.55, 0.9])(
  'a player of pace %d gets a close race, at one pace throughout',
  async (pace) => {
    const game = afterTrial(pace);
    game.services.seats[0] = createDriver(pace, 1);
    game.choose({ play: PLAYS.race, rivals: 1, isMatched: true });
    await withDrivers(game);
    play(game, 4);
    const atStart = game.pace.value;
    while (!game.session.value.isOver) play(game, 1);
    const [first, second] = game.session.value.result().map(({ finishTime }) => finishTime);
    expect(second / first).toBeLessThan(1.12);
    expect(game.pace.value).toBe(atStart);
    expect(game.services.recentLaps.value.length).toBe(track.laps);
  },
);

test('laps in slow motion say nothing of the player', () => {
  const recentLaps = signal([]);
  const game = createGame([createDriver(1, 1)], { play: 'trial' }, { recentLaps });
  game.rate.value = 0.5;
  while (!game.session.value.isOver) play(game, 1);
  expect(recentLaps.value).toEqual([]);
});
