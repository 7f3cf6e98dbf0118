// What every mode must do, whatever its rules. A new row in the table is tested without more ado.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tracksOf } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { parseLink, toFragment } from '../../src/formats/link.ts';
import { parseTuning } from '../../src/formats/tuning-file.ts';
import { MODES } from '../../src/games/modes.ts';
import { ACTION, command, RECOVER } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { copyState, retune, tick } from '../../src/sim/world.ts';
import { createGame } from '../support/game.ts';
import { freeDriveOf } from '../support/races.ts';
import { review } from '../support/review.ts';

/** A function of the tick alone, so that a copied world meets the same commands. */
function randomCommands(seed) {
  return ({ state }, car) => {
    const generator = createGenerator(seed + 1000 * Math.floor(state.tick / 25) + car);
    const level = () =>
      random(generator) < 0.7 ? Math.round(random(generator)) : random(generator);
    const flags =
      (random(generator) < 0.15 ? ACTION : 0) | (random(generator) < 0.02 ? RECOVER : 0);
    return command(level() - level(), level(), level() * level()) | flags;
  };
}

function run(world, players, source, ticks, afterTick) {
  for (let i = 0; i < ticks; i++) {
    tick(
      world,
      Array.from({ length: players }, (_, car) => source(world, car)),
    );
    afterTick?.();
  }
  return hashOf(world.state);
}

function numbersIn(data) {
  return typeof data === 'object' && data !== null
    ? Object.values(data).flatMap(numbersIn)
    : [Number(data)];
}

describe.each(MODES)('$id', (mode) => {
  const { track } = tracksOf(mode)[0];
  const stock = stockTuning(mode.vehicles[0].parameters);
  const worldFor = (seed, players, tuning = stock) =>
    freeDriveOf({ mode, track, players }, tuning, seed);
  const seeds = fc.integer({ min: 1, max: 1e6 });
  const playerCounts = fc.integer({ min: 1, max: mode.players });

  test('its defaults and presets are in range, and every parameter explains itself', () => {
    for (const tuning of [stock, ...Object.values(mode.vehicles[0].presets)]) {
      expect(parseTuning(tuning, mode.vehicles[0].parameters)).toMatchObject(tuning);
    }
    for (const { label, help } of Object.values(mode.vehicles[0].parameters))
      expect(label && help).toBeTruthy();
  });

  test('the same seed gives the same hash, and a copied state continues like an unbroken run', () => {
    fc.assert(
      fc.property(seeds, playerCounts, fc.integer({ min: 0, max: 900 }), (seed, players, pause) => {
        const source = randomCommands(seed);
        const unbroken = run(worldFor(seed, players), players, source, 1200);
        expect(run(worldFor(seed, players), players, source, 1200)).toBe(unbroken);

        const first = worldFor(seed, players);
        run(first, players, source, pause);
        const second = worldFor(seed + 1, players);
        second.state = copyState(first.state);
        run(first, players, randomCommands(0), 50);
        expect(run(second, players, source, 1200 - pause)).toBe(unbroken);
      }),
      { numRuns: 12 },
    );
  });

  test('a recording, tuned before the start and on the way, re-drives exactly from its link', () => {
    for (let players = 1; players <= mode.players; players++) {
      const source = randomCommands(players);
      const game = createGame(Array(players).fill(source), { mode, track, players });
      const session = game.session.value;
      const hashes = [];
      const [key, { min }] = Object.entries(mode.vehicles[0].parameters)[0];
      const nudged = Object.entries(mode.vehicles[0].parameters).map(([name, each]) => [
        name,
        each.options ? each.default : Math.min(each.max, each.default + each.step),
      ]);
      game.garage.tune(Object.fromEntries(nudged));
      for (let frame = 0; frame < 600; frame++) {
        if (frame === 20) game.garage.tune({ [key]: min });
        game.screens.advance(1 / 60, ({ state }) => {
          hashes[state.tick] = hashOf(state);
        });
      }
      const link = toFragment({ kind: 'drive', data: driveToJson(session.drive()) });
      const { result } = review(parseDrive(parseLink(link).data));
      expect(result.ticks).toBeGreaterThan(40);
      expect(result.hash).toBe(hashes[result.ticks]);
    }
  });

  test('random commands at the sliders’ extremes leave the state finite and on the ground', () => {
    const ends = Object.entries(mode.vehicles[0].parameters).map(([key, { min, max }]) => [
      key,
      fc.constantFrom(min, max),
    ]);
    const extremes = fc.record(Object.fromEntries(ends));
    fc.assert(
      fc.property(seeds, playerCounts, extremes, extremes, (seed, players, tuning, later) => {
        const world = worldFor(seed, players, tuning);
        const isOnGround = ({ x, y }) => x >= 0 && y >= 0 && x <= track.size.w && y <= track.size.h;
        let strayed = false;
        const watch = () => {
          strayed ||= !world.state.cars.every(isOnGround);
        };
        run(world, players, randomCommands(seed), 1200, watch);
        retune(world, later);
        run(world, players, randomCommands(seed), 600, watch);
        expect(strayed).toBe(false);
        expect(numbersIn(world.state).every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 30 },
    );
  });
});
