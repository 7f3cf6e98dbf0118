import { expect, test } from 'vitest';
import { CueCaller } from '../../src/audio/cue-caller.ts';
import { Gearbox } from '../../src/audio/gearbox.ts';
import { Listener } from '../../src/audio/listener.ts';
import { IDLE, packControls } from '../../src/sim/command.ts';
import laps from '../cases/laps.json';
import { createGame, withDrivers } from '../support/game.ts';
import { nameOf } from './voices.ts';

const BEST_LAP = laps[0].drive.inputs.flatMap((input) =>
  Array(input.ticks).fill(packControls(input)),
);
const lapDriver = (world) => BEST_LAP[world.state.tick] ?? IDLE;

/** Plays until `isDone`, and gives the cues called for, without the impacts. */
function cuesOf(game, isDone) {
  const names = [];
  const caller = new CueCaller(new Listener(), { play: (cue) => names.push(nameOf(cue)) });
  const stop = game.events.listen((event) => caller.hear(event));
  for (let tick = 0; tick < 20_000 && !isDone(game.session.value); tick++) {
    game.screens.advance(1 / 120, (world) => caller.afterTick(world, 1));
  }
  stop();
  return names.filter((name) => name !== 'wall' && name !== 'bump');
}

const isDecided = (session) => session.phase.value === 'decided';
const gatesOf = (game) => Array(game.track.value.checkpoints.length - 1).fill('gate');

test('a record lap sounds each gate, and then the best lap in place of the last', () => {
  const game = createGame([lapDriver]);
  expect(cuesOf(game, ({ timings }) => timings[0].lapsDone > 0)).toEqual([
    ...gatesOf(game),
    'best',
  ]);
});

test.for([
  [99, 'medal'],
  [1, 'best'],
])('with medals at %s s, a time trial ends in the finish and “%s”', ([time, reward]) => {
  const game = createGame([lapDriver], { play: 'trial' });
  game.medals.setTargets({ top: time, gold: time, silver: time, bronze: time });
  expect(cuesOf(game, isDecided)).toEqual([...gatesOf(game), 'finish', reward]);
});

test('a medal whose times come after the finish is still due, once', () => {
  const game = createGame([lapDriver], { play: 'trial' });
  const names = [];
  const caller = new CueCaller(new Listener(), { play: (cue) => names.push(nameOf(cue)) });
  expect(cuesOf(game, isDecided)).not.toContain('medal');
  game.events.listen((event) => caller.hear(event));
  for (const top of [99, 98]) game.medals.setTargets({ top, gold: 99, silver: 99, bronze: 99 });
  expect(names).toEqual(['medal']);
});

test('a race counts down, and sounds no rival’s gates or laps', async () => {
  const game = createGame([() => IDLE], { play: 'race' }, { newSeed: () => 2 });
  game.autopilot.value = true;
  const names = cuesOf(await withDrivers(game), ({ timings }) => timings[0].lapsDone > 0);
  expect(names).toEqual(['count', 'count', 'count', 'go', ...gatesOf(game), 'lap']);
});

test('the gearbox does not hunt at the speed of a change', () => {
  const gearbox = new Gearbox([110, 210]);
  const gears = [109, 111, 105, 111, 80].map((speed) => {
    gearbox.select(speed);
    return gearbox.gear;
  });
  expect(gears).toEqual([0, 1, 1, 1, 0]);
});
