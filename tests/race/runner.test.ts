import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDriver } from '../../src/ai/driver.ts';
import { runRace } from '../../src/cli/run-race.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { Board } from '../../src/race/bests.ts';
import { PLAYS } from '../../src/race/plays.ts';
import { redrive } from '../../src/race/redrive.ts';
import { Runner } from '../../src/race/runner.ts';
import { specOf } from '../../src/race/selection.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command, IDLE, RECOVER } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import laps from '../cases/laps.json';
import { createGame, fromTape, play, withDrivers } from '../support/game.ts';
import { STOCK } from '../support/races.ts';

const circuit = findBuiltIn('circuit').track;
const bestLap = fromTape(parseDrive(laps[0].drive).tapes[0]);
const flatOut = () => command(0, 1, 0);

function spec(fields, seed = 1, lapCount = 2) {
  const selection = {
    mode: grip,
    vehicle: grip.vehicles[0],
    track: circuit,
    play: PLAYS.race,
    players: 1,
    rivals: 3,
    level: 'hard',
  };
  return specOf({ ...selection, ...fields }, STOCK, seed, lapCount);
}

/** Runs a race to its end, with `meddle` called before each tick. */
function played(race, seats, meddle = () => {}) {
  const [events, records, commands] = [[], [], []];
  const board = new Board();
  const book = {
    board: () => board,
    records: { offer: (best) => board.offer(best) && records.push(best.value) },
  };
  const note = ({ best, ...event }) =>
    events.push({ ...event, value: best?.value, tick: runner.world.state.tick });
  const runner = new Runner(race, { seats, createDriver }, note, book);
  while (!runner.isOver) {
    meddle(runner);
    if (runner.step()) commands.push([...runner.commands]);
  }
  const drive = JSON.stringify(driveToJson(runner.drive()));
  return {
    hash: hashOf(runner.world.state),
    result: runner.result(),
    events,
    records,
    commands,
    drive,
  };
}

test('guessing ahead and rewinding at random changes no hash, time, record or event', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0, 3), (seed, rivals) => {
      const race = spec({ rivals }, seed);
      const seats = () => [createDriver('medium', seed)];
      const hashes = [];
      const plain = played(race, seats(), ({ world }) => {
        hashes[world.state.tick] = hashOf(world.state);
      });
      const generator = createGenerator(seed);
      const below = (count) => Math.floor(random(generator) * count);
      let compared = 0;
      const meddled = played(race, seats(), ({ prediction, world }) => {
        if (below(2) > 0) return;
        const now = world.state.tick;
        const head = Math.min(now + below(30), plain.commands.length);
        const isRight = below(2) > 0;
        prediction.rewind();
        for (let at = now; at < head; at++) {
          const wild = race.entrants.map(() => command(below(3) - 1, 1, 0) | (below(2) * RECOVER));
          prediction.guess(isRight ? plain.commands[at] : wild);
        }
        expect(prediction.world.state.tick).toBe(head);
        if (!hashes[head] || !isRight) return;
        expect(hashOf(prediction.world.state)).toBe(hashes[head]);
        compared += Number(head > now);
      });
      expect(meddled).toEqual(plain);
      expect(compared).toBeGreaterThan(100);
      expect(plain.events.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining([
          'countdown',
          'gate',
          'lap',
          'finish',
          'decided',
          'over',
          ...(rivals ? [] : ['record']),
        ]),
      );
    }),
    { numRuns: 6 },
  );
});

test('each entrant has its own tuning and vehicle', () => {
  const race = spec({ players: 2, rivals: 1, play: PLAYS.trial });
  race.entrants.push({ ...race.entrants[0], vehicle: { motion() {} } });
  race.entrants[1].tuning = { ...STOCK, engine: 2 * STOCK.engine };
  const runner = new Runner(race, { seats: [flatOut, flatOut], createDriver });
  while (runner.world.state.tick < 60) runner.step();
  const [stock, strong, inert] = runner.world.state.cars.map(speedOf);
  expect([strong / stock, inert]).toEqual([expect.closeTo(2), 0]);
  expect(redrive(runner.drive()).hash).toBe(hashOf(runner.world.state));
});

test('a player need not be in the first car, and their drive ends with their own lap', () => {
  const race = spec({ players: 0, rivals: 3 });
  race.entrants[2].controller.seat = 0;
  const runner = new Runner(race, { seats: [createDriver('easy', 1)], createDriver });
  runner.finish();
  expect(runner.players).toMatchObject([{ car: 2, seat: 0 }]);
  expect(runner.drive(1, 2).tapes[0].ticks).toBe(runner.timings[2].lapEndTick(0));
  expect(runner.timings[2].lapEndTick(0)).toBeGreaterThan(runner.timings[0].lapEndTick(0));
});

test('the page and the command line run one race alike', async () => {
  const game = await withDrivers(
    createGame([], { play: 'race', players: 0, rivals: 8 }, { showsGhost: { value: false } }),
  );
  while (!game.session.value.isOver) play(game, 1);
  const printed = runRace({
    vehicle: grip.vehicles[0],
    track: circuit,
    tuning: STOCK,
    cars: 8,
    laps: 3,
    level: 'hard',
    seed: 7,
  });
  expect(game.session.value.result().map(({ name, finishTime }) => [name, finishTime])).toEqual(
    printed.map(({ name, time }) => [name, time]),
  );
});

test('two players on the same keys tie a time trial, and its link says so too', () => {
  const { result, drive, hash } = played(spec({ players: 2, play: PLAYS.trial }, 1, 1), [
    bestLap,
    bestLap,
  ]);
  expect(result.map(({ place, finishTime }) => [place, finishTime.toFixed(3)])).toEqual([
    [1, '5.749'],
    [1, '5.749'],
  ]);
  expect(redrive(parseDrive(JSON.parse(drive))).hash).toBe(hash);
});

test('a player who stops is retired 30 s after the other has finished', () => {
  const { result, events } = played(spec({ players: 2, play: PLAYS.trial }, 1, 1), [
    () => IDLE,
    bestLap,
  ]);
  const tickOf = (kind) => events.find((event) => event.kind === kind).tick;
  expect([tickOf('retire'), tickOf('over')]).toEqual(Array(2).fill(tickOf('finish') + 30 * 120));
  expect(result).toMatchObject([
    { name: 'Player 2', isRetired: false },
    { name: 'Player 1', isRetired: true, finishTime: undefined },
  ]);
});

test('a player who retires from the lead comes last, and the rivals race on', () => {
  const race = spec({ level: 'easy' }, 1, 3);
  const { result } = played(race, [createDriver('hard', 1)], (runner) => {
    if (runner.timings[0].lapsDone === 2) runner.retire(0);
  });
  expect(result.map(({ finishTime }) => finishTime > 0)).toEqual([true, true, true, false]);
  expect(result[3]).toMatchObject({ car: 0, place: 4, isRetired: true });
});
