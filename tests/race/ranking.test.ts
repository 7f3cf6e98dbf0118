import { expect, test } from 'vitest';
import { findBuiltIn, tracksOf } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { featuredLapOf, withFeaturedLap } from '../../src/formats/featured-lap.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { findMode } from '../../src/games/modes.ts';
import { featuredIn } from '../../src/race/review.ts';
import { command } from '../../src/sim/command.ts';
import laps from '../cases/laps.json';
import { createGame, fromTape, judgeOf, play, watch } from '../support/game.ts';
import { driverWith, playUntil } from '../support/mishaps.ts';
import { review } from '../support/review.ts';

const bestLap = parseDrive(laps[0].drive);
const gameOfBestLap = () => createGame([fromTape(bestLap.tapes[0])]);
const throughLink = (data) => parseLink(toFragment({ kind: 'drive', data })).data;
const frame = (game, seconds) => game.screens.advance(seconds, () => {});

const BREAKS = {
  pause(game) {
    game.screens.togglePause();
    play(game, 1);
    game.screens.togglePause();
  },
  'look away, with a late frame on return'(game) {
    game.screens.hold();
    game.screens.resume();
    game.screens.hold();
    game.screens.resume();
    frame(game, 30);
  },
  replay(game) {
    watch(game, review(bestLap));
    play(game, 1);
    game.screens.back();
    game.screens.resume();
  },
  'short stall': (game) => frame(game, 0.4),
  'long stall': (game) => frame(game, 5),
};

test.each(Object.keys(BREAKS))('a lap may %s three times, but not four', (kind) => {
  const outcomes = [3, 4].map((breaks) => {
    const game = gameOfBestLap();
    BREAKS.pause(game);
    for (let second = 0; second < 6; second++) {
      play(game, 1);
      if (second < breaks) BREAKS[kind](game);
    }
    const shared = review(parseDrive(throughLink(driveToJson(game.latestDrive(true)))));
    return [game.saved.length, game.session.value.unranked, shared.unranked];
  });
  expect(outcomes).toEqual([
    [1, undefined, undefined],
    [0, 'paused more than three times', 'driven with assistance'],
  ]);
});

test('each lap has its own three pauses, and those after a lap take nothing from it', () => {
  const game = createGame([driverWith([])]);
  const session = game.session.value;
  for (const pauses of [3, 3, 4]) {
    const lap = session.timings[0].lapsDone;
    expect(session.unranked).toBeUndefined();
    for (let count = 0; count < pauses; count++) {
      play(game, 0.5);
      BREAKS.pause(game);
    }
    playUntil(game, () => session.timings[0].lapsDone > lap);
  }
  expect(game.saved.map(({ lap }) => lap)).toEqual([0, 1]);
  expect([2, 3].map((laps) => session.drive(laps).assisted)).toEqual([false, true]);
});

test.each([[[0.2]], [[0.5]], [[0.9]], [[0.1, 0.35]], [[0.08, 0.12, 0.06, 0.1, 0.45]]])(
  'a device whose frames take %j s sets a ranked lap',
  (pattern) => {
    const game = gameOfBestLap();
    for (let count = 0; game.session.value.world.state.tick < 700; count++)
      frame(game, pattern[count % pattern.length]);
    expect(game.saved.map(({ value }) => value.toFixed(3))).toEqual(['5.749']);
  },
);

test('a go that scores nothing is no record', () => {
  const records = [0, 1].map((coins) => {
    const mode = findMode('bumper');
    const game = createGame([() => command(0, 1, 0)], { mode, track: tracksOf(mode)[0].track });
    play(game, 0.1);
    Object.assign(game.session.value.world.state.cars[0], { health: 0, coins });
    play(game, 0.1);
    return [judgeOf(game).verdict.isRecord, game.saved.length];
  });
  expect(records).toEqual([
    [false, 0],
    [true, 1],
  ]);
});

test('the last finished lap is shared after any number of restarts, and a visit to another track', () => {
  const game = gameOfBestLap();
  play(game, 6);
  for (const track of ['circuit', 'circuit', 'sprint', 'circuit']) {
    game.choose({ track: findBuiltIn(track).track });
    play(game, 0.5);
  }
  expect(game.latestDrive(true).claim.laps).toEqual([5.749]);
  expect(game.latestDrive(false).tapes[0].ticks).toBe(60);
});

test('a link is known by the lap that it names, or else by its fastest', () => {
  const game = createGame([driverWith([{ kind: 'stand', from: 900, ticks: 400 }])]);
  playUntil(game, () => game.session.value.timings[0].lapsDone === 2);
  const json = driveToJson(game.latestDrive(true));
  const featured = [undefined, 1, 2, -2, 0.5].map((lap) => {
    const data = throughLink(withFeaturedLap(json, lap));
    return featuredIn(review(parseDrive(data)), featuredLapOf(data)).kind;
  });
  expect(featured).toEqual(['standing', 'flying', 'standing', 'standing', 'standing']);
});
