import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { findMode } from '../../src/games/modes.ts';
import { paintsOf, sharePaints } from '../../src/race/paints.ts';
import { RIVAL_NAMES } from '../../src/race/rival-names.ts';
import { command } from '../../src/sim/command.ts';
import { isLegal, stockTuning } from '../../src/sim/tuning.ts';
import { TYRES } from '../../src/sim/two-axle/chassis.ts';
import { areTyresWrong, bestTyres } from '../../src/track/tyre-choice.ts';
import { describeCar } from '../../src/ui/kit/setup-name.ts';
import { createGame, judgeOf, play } from '../support/game.ts';

const [classic, gt, rally, drift] = grip.vehicles;
const flatOut = () => command(0, 1, 0);
const entrantsOf = (game) => game.session.value.spec.entrants;
const carsOf = (game) => entrantsOf(game).map(({ vehicle }) => vehicle.id);

/** A short straight stage, which the throttle alone finishes. */
function straight(surface) {
  const points = [100, 400].map((x) => ({ x, y: 200, width: 120, surface }));
  return parseTrack({
    format: 2,
    name: 'Straight',
    size: { w: 700, h: 400 },
    roads: [{ points: points.map((point) => ({ ...point, x: point.x + 100 })), closed: false }],
  });
}

test('each player’s car is remembered, and waits through a visit to another game', () => {
  const game = createGame([flatOut, flatOut], { players: 2 });
  game.chooseCar(0, gt);
  expect(carsOf(game)).toEqual(['gt', 'gt']);
  game.chooseCar(1, drift);
  game.choose({ mode: findMode('bumper') });
  expect(carsOf(game)).toEqual(Array(2).fill(findMode('bumper').vehicles[0].id));
  game.choose({ mode: grip });
  expect(carsOf(game)).toEqual(['gt', 'drift']);
  expect(game.services.cars.map(({ value }) => value)).toEqual(['gt', 'drift', null, null]);
});

test('a second player in another car has that car’s own setup', () => {
  const game = createGame([flatOut, flatOut], { players: 2, vehicle: gt });
  game.garage.tuneOwn(rally, { wing: 0.1 });
  game.chooseCar(1, rally);
  game.garage.tune({ wing: 0.9 });
  expect(game.session.value.world.tunings.map(({ wing }) => wing)).toEqual([0.9, 0.1]);
});

test('rivals share Classic’s tuning, but keep to a legal setup on the right tyres in a new car', () => {
  const game = createGame([flatOut], { play: 'race', track: findBuiltIn('dry-wash').track });
  game.garage.tune({ engine: 500 });
  expect(new Set(game.session.value.world.tunings.map(({ engine }) => engine))).toEqual(
    new Set([500]),
  );
  game.chooseCar(0, gt);
  game.garage.tune({ power: 2 });
  game.restart();
  const [own, ...rivals] = game.session.value.world.tunings;
  expect(describeCar(gt, own)).toBe('GT · Sandbox');
  expect(rivals).toEqual(Array(7).fill({ ...stockTuning(gt.parameters), tyres: 1 }));
});

test('a mixed field has every car, and a link keeps them', () => {
  const game = createGame([flatOut], { play: 'race', vehicle: rally, isMixed: true });
  expect(carsOf(game)[0]).toBe('rally');
  expect(new Set(carsOf(game)).size).toBe(grip.vehicles.length);
  for (const { vehicle, tuning } of entrantsOf(game))
    expect(isLegal(vehicle.parameters, tuning)).toBe(true);
  const { scenario } = parseDrive(driveToJson(game.session.value.drive()));
  expect(carsOf(game).map((_, car) => (scenario.ownModels[car] ?? scenario).vehicle.id)).toEqual(
    carsOf(game),
  );
});

test('nobody shares a paint, and a wish is met unless an earlier one was the same', () => {
  const wishes = fc.array(fc.integer({ min: 0, max: 11 }), { maxLength: 4 });
  fc.assert(
    fc.property(wishes, fc.integer({ min: 4, max: 8 }), (wished, cars) => {
      const paints = sharePaints(wished, cars);
      expect(new Set(paints).size).toBe(cars);
      for (const paint of paints.slice(wished.length)) expect(RIVAL_NAMES[paint]).toBeDefined();
      for (const paint of wished) expect(paints[wished.indexOf(paint)]).toBe(paint);
    }),
    { seed: 1 },
  );
});

test('rivals are named after their paints, which a replay keeps', () => {
  const game = createGame([flatOut, flatOut], { play: 'race', players: 2, rivals: 2 });
  const paint = (...paints) =>
    game.chooseField(
      paints.map((each) => ({ vehicle: gt, paint: each })),
      {},
    );
  paint(1, 1);
  expect(game.session.value.frame.paints).toEqual([1, 0, 2, 3]);
  paint(1, 3);
  const session = game.session.value;
  expect([session.frame.paints, session.names.slice(2)]).toEqual([
    [1, 3, 2, 0],
    ['Mustard', 'Chilli'],
  ]);
  paint(5, 3);
  expect(paintsOf(session.drive())).toEqual([1, 3, 2, 0]);
  expect(paintsOf(parseDrive(driveToJson(session.drive()))).slice(2)).toEqual([2, 0]);
});

test('a legal best stays the ghost under another legal setup, and the sandbox has its own', () => {
  const game = createGame([flatOut], { vehicle: gt, track: straight('tarmac') });
  play(game, 4);
  const [record] = game.saved;
  game.restart();
  game.garage.tune({ wing: 0, gearing: 0.8 });
  play(game, 0.5);
  expect(judgeOf(game).best('standing')).toBe(record);
  expect([game.ghostRace.best, game.ghostRace.isEarlier]).toEqual([record, false]);
  expect(game.session.value.unranked).toBeUndefined();
  game.garage.tune({ wing: 1 });
  expect(game.session.value.unranked).toBe('tuned while driving');
  game.garage.tune({ power: 2 });
  expect(judgeOf(game).best('standing')).toBeUndefined();
});

test('a link’s lap is raced in its own car and setup, and the player’s choice is left alone', () => {
  const game = createGame([flatOut], { vehicle: rally, track: straight('tarmac') });
  game.garage.tune({ wing: 0.2 });
  play(game, 4);
  const [best] = game.saved;
  const friend = createGame([flatOut]);
  friend.challenge({ name: 'it', bests: { standing: best } }, best.drive.scenario);
  expect([carsOf(friend), friend.session.value.world.tuning.wing]).toEqual([['rally'], 0.2]);
  expect(friend.garage.own(rally)).toEqual(stockTuning(rally.parameters));
  expect(friend.services.cars[0].value).toBe(classic.id);
});

test.each([
  ['tarmac', 'Slick', 'Studded'],
  ['gravel', 'Gravel', 'Slick'],
  ['ice', 'Studded', 'Slick'],
])('a road of %s wants %s tyres, and %s ones are badly wrong', (surface, right, wrong) => {
  const track = straight(surface);
  const [best, worst] = [right, wrong].map((name) => TYRES.findIndex((each) => each.name === name));
  expect(bestTyres(track)).toBe(best);
  expect([areTyresWrong(track, best), areTyresWrong(track, worst)]).toEqual([false, true]);
});
