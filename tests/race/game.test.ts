import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { LIMITS } from '../../src/formats/limits.ts';
import { cupTable } from '../../src/race/cup.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { redrive } from '../../src/race/redrive.ts';
import { Replay } from '../../src/race/replay.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import laps from '../cases/laps.json';
import { createGame, fromTape, judgeOf, play, withDrivers } from '../support/game.ts';
import { review } from '../support/review.ts';

const bestLap = parseDrive(laps[0].drive);
const gameOfBestLap = (choice) => createGame([fromTape(bestLap.tapes[0])], choice);
const best = (game, kind = 'standing') => judgeOf(game).best(kind);
const throughFile = (drive) => parseDrive(JSON.parse(JSON.stringify(driveToJson(drive))));

test('the same commands give one hash at any frame rate', () => {
  const hashes = [5, 30, 60, 144, 240].map((rate) => {
    const game = gameOfBestLap();
    play(game, 7, rate);
    return `${game.session.value.world.state.tick} ${hashOf(game.session.value.world.state)}`;
  });
  expect(new Set(hashes).size).toBe(1);
  expect(hashes[0]).toMatch(/^840 /);
});

test('a record belongs to its track content and tuning, and holds its drive', () => {
  const game = gameOfBestLap();
  play(game, 6);
  expect(redrive(throughFile(game.saved[0].drive)).laps).toEqual([best(game).value]);
  expect(best(game, 'flying')).toBeUndefined();
  game.garage.tune({ engine: 300 });
  expect(best(game)).toBeUndefined();
  game.garage.tune({ engine: 220 });
  game.choose({ track: findBuiltIn('sprint').track });
  expect(best(game)).toBeUndefined();
  game.choose({ track: { ...bestLap.scenario.track, name: 'Renamed' } });
  expect(best(game).value).toBeCloseTo(5.749, 3);
});

test('tuning on the way is recorded, re-drives exactly and sets no record', () => {
  const game = gameOfBestLap();
  play(game, 1);
  game.garage.tune({ wallBounce: 1 });
  play(game, 5);
  game.garage.tune({ drag: 2 });
  play(game, 1);
  const session = game.session.value;
  expect([session.timings[0].lapsDone, session.unranked, game.saved]).toEqual([
    1,
    'tuned while driving',
    [],
  ]);
  expect(redrive(throughFile(session.drive())).hash).toBe(hashOf(session.world.state));
});

test('the autopilot laps, unranked, and standing and flying laps are kept apart', async () => {
  const game = createGame([() => IDLE]);
  game.autopilot.value = true;
  play(await withDrivers(game), 20);
  expect(best(game, 'flying').value).toBeLessThan(best(game).value);
  expect(game.saved).toEqual([]);
  expect(review(throughFile(game.session.value.drive())).unranked).toBe('driven with assistance');
});

test('the ghost keeps its path and time when grip changes, and is not raced on an edited track', () => {
  let delay = 0;
  const game = createGame([
    ({ state }) =>
      state.tick < delay
        ? command(state.tick % 2 ? 1 : -1, 0, 0)
        : bestLap.tapes[0].at(state.tick - delay),
  ]);
  play(game, 6);
  const ghostAfter = (seconds) => {
    game.restart();
    play(game, seconds);
    return { ...game.session.value.frame.ghost };
  };
  const onTheLine = ghostAfter(3);
  expect(onTheLine.x).toBeCloseTo(game.session.value.frame.poses[0].x, 3);
  expect(game.ghostRace.gap).toBeCloseTo(0, 3);
  delay = 60;
  ghostAfter(3);
  expect(game.ghostRace.gap).toBeCloseTo(0.5, 2);

  game.garage.tune({ gripRate: 1 });
  expect(ghostAfter(3)).toEqual(onTheLine);
  game.garage.tune({ gripRate: 5 });
  const { track } = bestLap.scenario;
  game.choose({ track: { ...track, walls: [...track.walls, { x: 20, y: 20, w: 9, h: 9 }] } });
  expect(ghostAfter(3)).toEqual({});
  game.choose({ track });
  expect(ghostAfter(3)).toEqual(onTheLine);
});

test('a challenge lends its tuning and leaves the player’s own alone', () => {
  const game = gameOfBestLap();
  game.garage.tune({ engine: 400 });
  game.challenge({ name: 'Link', bests: review(bestLap).bests }, bestLap.scenario);
  play(game, 6);
  expect(game.session.value.phase.value).toBe('decided');
  expect(game.session.value.world.state.cars[0].finishTime).toBeCloseTo(5.749, 3);
  game.garage.tune({ drag: 1 });
  game.endChallenge();
  expect(game.session.value.world.tuning).toMatchObject({ engine: 400, drag: 0.4 });
});

test('a cup is three races, each of which replays to its own hash from any seek', async () => {
  const game = createGame([() => IDLE], { play: 'cup', rivals: 3 });
  game.autopilot.value = true;
  await withDrivers(game);
  const tracks = [];
  for (let race = 0; race < 3; race++) {
    const session = game.session.value;
    play(game, 2.9);
    expect(session.world.state.tick).toBe(0);
    while (session.phase.value !== 'decided') play(game, 0.1);
    const replay = new Replay(review(throughFile(session.drive())));
    const hashAt = (tick) => {
      replay.seek(tick);
      return hashOf(replay.world.state);
    };
    const middle = hashAt(1001);
    expect(hashAt(Infinity)).toBe(replay.review.result.hash);
    expect(replay.world.state.cars[0].finishTime).toBe(session.world.state.cars[0].finishTime);
    replay.seek(1002);
    replay.stepBy(-1);
    expect(hashOf(replay.world.state)).toBe(middle);
    tracks.push(game.track.value.name);
    if (race < 2) game.restart();
  }
  game.settleCup();
  expect(tracks).toEqual(['Circuit', 'Sprint', 'Rally']);
  expect(
    cupTable(game.services.cup.value.races).reduce((sum, entry) => sum + entry.points, 0),
  ).toBe(3 * 29);
  expect(game.saved).toEqual([]);
});

test('a tie on points goes to the better last race', () => {
  expect(
    cupTable([
      [0, 1, 2],
      [1, 0, 2],
    ]),
  ).toEqual([
    { car: 1, points: 18 },
    { car: 0, points: 18 },
    { car: 2, points: 12 },
  ]);
});

test('at the limit of the recording the car drives on, unranked, and the file still opens', () => {
  const game = createGame([
    ({ state }) =>
      command(
        ((state.tick * 7919) % 201) / 100 - 1,
        (state.tick % 97) / 96,
        (state.tick % 89) / 88,
      ),
  ]);
  play(game, LIMITS.recordedRuns / 120 + 5, 5);
  const session = game.session.value;
  expect([session.isRecordingFull, session.unranked]).toEqual([true, 'the recording is full']);
  expect(session.world.state.tick).toBeGreaterThan(LIMITS.recordedRuns);
  expect(JSON.stringify(driveToJson(session.drive(), 'readable')).length).toBeLessThan(
    LIMITS.bytes,
  );
  expect(throughFile(session.drive()).tapes[0].ticks).toBe(LIMITS.recordedRuns);
});

test('a run of slow frames keeps real time, and a lone one is a stall', () => {
  const game = createGame([() => command(0, 1, 0)]);
  const ticksAfter = (...frames) => {
    const before = game.session.value.world.state.tick;
    for (const seconds of frames) game.screens.advance(seconds, () => {});
    return game.session.value.world.state.tick - before;
  };
  expect(ticksAfter(1 / 60, 0.5, 1 / 60, 5, 5)).toBe(10);
  expect(ticksAfter(0.5, 0.5, 0.5, 0.5)).toBe(2 + 3 * 60);
});

test('a lap earns only the medals of the tuning that drove it', () => {
  const game = gameOfBestLap({ play: 'trial' });
  game.medals.setTargets({ bronze: 9, silver: 8, gold: 7, top: 6 });
  play(game, 6);
  const medals = () => game.heard.filter(({ kind }) => kind === 'medal').length;
  expect(medals()).toBe(1);
  game.garage.tune({ engine: 100 });
  expect([medals(), game.medals.ofLap()]).toEqual([1, undefined]);
});

test('a borrowed tuning is given back before a race', () => {
  const game = gameOfBestLap();
  game.garage.tune({ engine: 400 });
  game.challenge({ name: 'Link', bests: {} }, bestLap.scenario);
  game.choose({ play: PLAYS.cup });
  expect([game.challenger.value, game.session.value.world.tuning.engine]).toEqual([undefined, 400]);
});

test('a lap is still the ghost when grip is changed before the first restart', () => {
  const game = gameOfBestLap();
  play(game, 6);
  game.garage.tune({ gripRate: 7 });
  game.restart();
  play(game, 1);
  expect(game.ghostRace.best.value).toBeCloseTo(5.749, 3);
});

test('a result cannot be paused, so no card covers it', () => {
  const game = gameOfBestLap({ play: 'trial' });
  play(game, 7);
  game.screens.togglePause();
  expect([game.session.value.phase.value, game.screens.name.value]).toEqual(['decided', 'result']);
});
