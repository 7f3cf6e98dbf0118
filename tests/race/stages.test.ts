import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { findMode } from '../../src/games/modes.ts';
import { command } from '../../src/sim/command.ts';
import { createGame, play } from '../support/game.ts';
import { review } from '../support/review.ts';
import { AWKWARD_ROADS, roadFile } from '../support/roads.ts';

const track = parseTrack(AWKWARD_ROADS.stage);

test.each(['free', 'trial', 'race'])('a stage is one run in %s', (way) => {
  expect(createGame([() => 0], { track, play: way }).session.value.world.laps).toBe(1);
});

test('a free drive ends with a record, no wrong way and a drive that reads back', () => {
  const game = createGame([createDriver('hard', 1)], { track });
  play(game, 12);
  const session = game.session.value;
  expect([session.isOver, session.players[0].watch.miss]).toEqual([true, undefined]);
  expect(game.saved.map(({ kind }) => kind)).toEqual(['standing']);
  const shared = review(parseDrive(driveToJson(game.latestDrive(true))));
  expect([shared.result.laps, shared.unranked]).toEqual([[game.saved[0].value], undefined]);
  game.restart();
  expect(game.session.value.hasStarted).toBe(false);
});

test('Newtona flies a stage once, for a record', () => {
  const straight = parseTrack(
    roadFile(
      [
        [300, 200],
        [900, 200],
      ],
      { closed: false },
    ),
  );
  const game = createGame([() => command(1, 0, 0)], { track: straight, mode: findMode('newtona') });
  play(game, 6);
  expect(game.saved.map(({ kind }) => kind)).toContain('score');
  expect(review(parseDrive(driveToJson(game.latestDrive(true)))).unranked).toBeUndefined();
});

test('a drive file has one lap of a stage, and may not ask for more', () => {
  const file = { track: AWKWARD_ROADS.stage, inputs: [] };
  expect(parseDrive(file).scenario.laps).toBe(1);
  expect(() => parseDrive({ ...file, laps: 2 })).toThrow(/laps.*a stage is one run/);
});
