import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { lapVerdict } from '../../src/race/challenge.ts';
import { GhostRace, TRACE_TICKS } from '../../src/race/ghost-race.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { DT } from '../../src/sim/time.ts';
import laps from '../cases/laps.json';
import { createGame, fromTape, judgeOf, play } from '../support/game.ts';
import { delayed, driverWith, mishaps, playUntil } from '../support/mishaps.ts';
import { review } from '../support/review.ts';
import { RECT_TRACKS } from '../support/tracks.ts';

const bestLap = parseDrive(laps[0].drive);
const tracks = fc.constantFrom(...RECT_TRACKS.slice(0, 4).map(({ track }) => track));
const runs = { numRuns: Number(process.env.RUNS ?? 20) };
const carOf = (game) => game.session.value.world.state.cars[0];
const tick = (game) => game.screens.advance(DT, () => {});

function driveOf(source, { track = bestLap.scenario.track, laps = 1 } = {}) {
  const game = createGame([source], { track });
  playUntil(game, () => carOf(game).lap === laps);
  return game.session.value.drive(laps);
}

function against(best, source) {
  const game = createGame([source]);
  game.challenge({ name: 'Ghost', bests: { [best.kind]: best } }, best.drive.scenario);
  return game;
}

/** The gap after every tick of the lap, with the gates passed by then. */
function gapsOf(game) {
  const gaps = [];
  playUntil(
    game,
    () => carOf(game).finishTime > 0,
    () => gaps.push({ gap: game.ghostRace.gap, passed: carOf(game).checkpoint }),
  );
  return gaps.slice(0, -1);
}

const standingLap = (drive) => review(drive).bests.standing;

test('a ghost is the car that drove its lap, whatever the player drives', () => {
  const { scenario } = bestLap;
  const [, gt] = scenario.mode.vehicles;
  const game = createGame([() => IDLE], { vehicle: gt });
  const session = game.session.value;
  new GhostRace().update(session, { name: 'Ghost', bests: { standing: standingLap(bestLap) } });
  expect(session.world.vehicles[0]).toBe(gt);
  expect(session.frame.ghostModel.vehicle.id).toBe('classic');
});

test('whatever befalls the ghost, the same drive begun late is that far behind at every moment', () => {
  fc.assert(
    fc.property(tracks, mishaps, fc.nat(200), (track, plan, delay) => {
      const drive = driveOf(driverWith(plan), { track });
      const gaps = gapsOf(against(standingLap(drive), delayed(drive.tapes[0], delay)));
      const errors = gaps.map(({ gap }, at) => Math.abs(gap - Math.min(at + 1, delay) * DT));
      expect(Math.max(...errors)).toBeLessThan(0.005);
    }),
    runs,
  );
});

test('between any two drives, the gap meets the split at each gate', () => {
  fc.assert(
    fc.property(tracks, mishaps, mishaps, (track, ghostPlan, plan) => {
      const best = standingLap(driveOf(driverWith(ghostPlan, 'medium'), { track }));
      const game = against(best, driverWith(plan));
      const gaps = gapsOf(game);
      gaps.forEach(({ gap, passed }, at) => {
        if (at === 0 || passed === gaps[at - 1].passed) return;
        const split = game.session.value.timings[0].split(0, passed - 1) - best.splits[passed - 1];
        // The gate lies between two ticks, and a slow ghost makes much of the units between them.
        const [low, high] = [gap, gaps[at - 1].gap].sort((a, b) => a - b);
        expect(split).toBeGreaterThan(low - 0.02);
        expect(split).toBeLessThan(high + 0.02);
        expect(Math.abs(gap - split)).toBeLessThan(0.06);
      });
    }),
    runs,
  );
});

test('running further past a hairpin’s gate than the ghost did makes no jump in the gap', () => {
  const checkpoints = [300, 100].map((x) => ({ x, y: 0, w: 20, h: 600 }));
  const track = { start: { x: 150, y: 200, heading: 0 }, checkpoints, walls: [] };
  const turningAt = (ticks) =>
    parseDrive({
      track,
      inputs: [
        { ticks, throttle: 1 },
        { ticks: 170, throttle: 0.5, steer: 1 },
        { ticks: 600, throttle: 1 },
      ],
    });
  const gaps = gapsOf(against(standingLap(turningAt(140)), fromTape(turningAt(180).tapes[0])));
  const steps = gaps.slice(1).map(({ gap }, at) => Math.abs(gap - gaps[at].gap));
  expect(Math.max(...steps)).toBeLessThan(0.1);
});

test('a ghost that stood for a second at the start is a second behind from the first tick', () => {
  const best = standingLap(driveOf(delayed(bestLap.tapes[0], 120)));
  for (const { gap } of gapsOf(against(best, fromTape(bestLap.tapes[0]))))
    expect(gap).toBeCloseTo(-1, 2);
});

test('a ghost that recovered is level as far as it got, and then behind by the time that it lost', () => {
  const inputs = [
    { ticks: 40, throttle: 1 },
    { ticks: 1, recover: true },
    { ticks: 119 },
    ...laps[0].drive.inputs,
  ];
  const best = standingLap(parseDrive({ inputs }));
  const gaps = gapsOf(against(best, fromTape(bestLap.tapes[0]))).map(({ gap }) => gap);
  expect(gaps[20]).toBeCloseTo(0, 1);
  for (const gap of gaps.slice(60)) expect(gap).toBeCloseTo(-160 * DT, 2);
});

test('reversing back through a gate goes on costing more than standing still', () => {
  const [tape] = bestLap.tapes;
  const checkpoints = [200, 600].map((x) => ({ x, y: 0, w: 20, h: 600 }));
  const track = { start: { x: 40, y: 300, heading: 0 }, checkpoints, walls: [] };
  const best = standingLap(parseDrive({ track, inputs: [{ ticks: tape.ticks, throttle: 1 }] }));
  const game = against(best, ({ state }) =>
    state.tick < 120 ? command(0, 1, 0) : command(0, 0, 1),
  );
  playUntil(game, () => carOf(game).checkpoint === 1 && carOf(game).x < 120);
  const there = review(
    parseDrive({
      track: { ...track, checkpoints: [{ ...checkpoints[0], x: carOf(game).x }, checkpoints[1]] },
      inputs: [{ ticks: 200, throttle: 1 }],
    }),
  );
  const now = game.session.value.world.state.tick * DT;
  expect(Math.abs(game.ghostRace.gap - (now - there.timings[0].split(0, 0)))).toBeLessThan(0.03);
});

/** Laps of two gates, by going round in a circle. */
function circling(ticks) {
  const checkpoints = [
    { x: 0, y: 0, w: 700, h: 295 },
    { x: 0, y: 330, w: 700, h: 270 },
  ];
  const track = { start: { x: 300, y: 300, heading: -90 }, checkpoints, walls: [] };
  return parseDrive({ track, inputs: [{ ticks, throttle: 0.5, steer: 1 }] });
}

test('a lap late in a long drive is traced a little each frame, for no longer than its share', () => {
  const drive = circling(40 * TRACE_TICKS);
  const { timings } = review(drive);
  const lap = timings[0].lapsDone - 1;
  const best = {
    kind: 'flying',
    lap,
    value: timings[0].lapTime(lap),
    splits: timings[0].splitsOf(lap),
    drive,
  };
  expect(lap).toBeGreaterThan(499);
  let source = () => IDLE;
  const game = against(best, (world) => source(world));
  let reads = 0;
  const read = drive.tapes[0].at.bind(drive.tapes[0]);
  drive.tapes[0].at = (at) => ++reads && read(at);
  tick(game);
  expect(reads).toBe(TRACE_TICKS);

  reads = 0;
  const millisecondATick = () => reads;
  new GhostRace(millisecondATick).update(game.session.value, game.challenger.value);
  expect(reads).toBe(8);

  play(game, 1);
  source = ({ state }) => read(state.tick);
  playUntil(game, () => carOf(game).lap === 1);
  expect(game.session.value.frame.ghost).toBeDefined();
});

test('a best set late in a drive is the ghost from the next frame', () => {
  const late = 2 * TRACE_TICKS;
  const [slow, fast] = [driverWith([], 'easy'), driverWith([], 'hard')];
  const game = createGame([(world, car) => (world.state.tick < late ? slow : fast)(world, car)]);
  play(game, late * DT, 5);
  const records = judgeOf(game).recordLaps.size;
  playUntil(game, () => judgeOf(game).recordLaps.size > records);
  expect(game.ghostRace.best.lap).toBe(carOf(game).lap - 1);
  expect(game.session.value.frame.ghost).toBeDefined();
  expect(game.ghostRace.gap).toBeCloseTo(0, 1);
});

test('a deleted best leaves no ghost, under its own tuning or a later one', () => {
  for (const changes of [{}, { gripRate: 7 }]) {
    const game = createGame([fromTape(bestLap.tapes[0])]);
    play(game, 6);
    game.restart();
    const { board } = judgeOf(game).yardstick();
    game.garage.tune(changes);
    play(game, 1);
    expect([game.ghostRace.best.lap, game.ghostRace.isEarlier]).toEqual([0, 'gripRate' in changes]);
    board.of = () => undefined;
    game.restart();
    play(game, 1);
    expect([game.ghostRace.best, game.ghostRace.gap, game.session.value.frame.ghost]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  }
});

test('a flying lap is raced after a run-up, and ends in a verdict', () => {
  const drive = driveOf(driverWith([], 'medium'), { laps: 3 });
  const { flying } = review(drive).bests;
  for (const [level, sign] of [
    ['hard', -1],
    ['easy', 1],
  ]) {
    const game = against(flying, driverWith([], level));
    play(game, 1);
    expect(game.ghostRace.best).toBeUndefined();
    playUntil(game, () => carOf(game).lap === 1);
    expect(game.ghostRace.best).toBe(flying);
    play(game, 15);
    const session = game.session.value;
    const { delta } = lapVerdict(session, game.challenger.value);
    expect([session.phase.value, Math.sign(delta)]).toEqual(['decided', sign]);
    expect(delta).toBeCloseTo(
      session.timings[0].lapTime(1).toFixed(3) - flying.value.toFixed(3),
      9,
    );
  }
});
