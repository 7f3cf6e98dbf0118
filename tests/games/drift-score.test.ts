import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { Front } from '../../src/games/grip/rules/drift/front.ts';
import { DriftScorer } from '../../src/games/grip/rules/drift/scorer.ts';
import { wayOf } from '../../src/games/grip/rules/drift/way.ts';
import { speedOf } from '../../src/sim/car.ts';
import { ACTION, command } from '../../src/sim/command.ts';
import { passGates } from '../../src/sim/gates.ts';
import { toRadians } from '../../src/sim/maths.ts';
import { bestDriftLap, scoreDriver } from '../support/drifter.ts';
import { drive, worldOf } from '../support/drives.ts';
import { circle, roadFile } from '../support/roads.ts';

const driftWorld = (track, fields = {}) => worldOf({ format: 2, car: 'drift', track, ...fields });

/** Clockwise, round (500, 500), with its centre line at a radius of 300 and its edges 60 from that. */
const ring = (all = {}) => roadFile(circle(300, 16), { all: { width: 120, ...all } });

/** Carries a car round the ring in a steady slide, so that one thing can be varied at a time. */
function carrier(track = ring(), fields = {}) {
  const world = driftWorld(track, fields);
  const scorer = new DriftScorer(world, 0);
  const [car] = world.state.cars;
  let round = 0;
  const carry = (degrees, { angle = 35, speed = 200, radius = 300, event = undefined } = {}) => {
    const [end, sense] = [round + toRadians(degrees), Math.sign(degrees)];
    while (sense * (end - round) > 0) {
      round += (sense * speed) / radius / 120;
      world.events.count = 0;
      world.paths[0].begin(car);
      const travel = round + (sense > 0 ? 0 : Math.PI);
      Object.assign(car, {
        x: 500 + radius * Math.sin(round),
        y: 500 - radius * Math.cos(round),
        vx: speed * Math.cos(travel),
        vy: speed * Math.sin(travel),
        heading: travel + toRadians(angle),
        slip: -Math.asin(Math.sin(toRadians(angle))),
      });
      world.paths[0].add(car, 1);
      passGates(world, 0);
      if (event) world.events.add(event.kind, 0, car, event.value);
      world.state.tick++;
      scorer.afterTick(world);
    }
    return scorer.at(world.state.tick);
  };
  return { carry, scorer, car };
}

const quarter = (slide, track?) => carrier(track).carry(80, slide).chain;

describe('a slide', () => {
  test.each([
    ['angle', [20, 30, 40, 50]],
    ['speed', [60, 120, 200, 300]],
    ['radius', [300, 330, 336, 342]],
  ])('scores more as its %s grows', (key, values) => {
    const scores = values.map((value) => quarter({ [key]: value }));
    expect(scores[0]).toBeGreaterThan(0);
    for (let i = 1; i < scores.length; i++) expect(scores[i]).toBeGreaterThan(1.1 * scores[i - 1]);
  });

  test('scores as the manual says', () => {
    const units = 300 * toRadians(80);
    const expected = units * ((35 - 5) / 45) * (200 / 40);
    // The way has no bend behind the start, but has one ahead.
    expect(quarter({}) / expected).toBeCloseTo(1, 0.8);
  });

  test('is close at the edge of the road too, and scores nothing on the grass beyond', () => {
    const track = ring({ left: 'grass', runOff: 90 });
    expect(quarter({ radius: 349 }, track)).toBeGreaterThan(1.6 * quarter({}, track));
    expect(quarter({ radius: 380 }, track)).toBe(0);
  });

  test.each([
    ['too shallow', { angle: 12 }],
    ['too slow', { speed: 45 }],
    ['against the bend', { angle: -35 }],
  ])('scores nothing if it is %s', (_, slide) => expect(quarter(slide)).toBe(0));

  test('shows points within a tenth of a second', () => {
    const { carry } = carrier();
    carry(45, { angle: 0 });
    expect(carry(3.8).chain).toBeGreaterThan(0);
  });

  test('scores nothing the wrong way round, or over ground that has scored already', () => {
    expect(carrier().carry(-300, { angle: -35 })).toMatchObject({ banked: 0, chain: 0 });
    const { carry, scorer } = carrier();
    carry(120);
    const once = carry(60, { angle: 0 }).banked;
    carry(-62, { angle: 0 });
    for (let pass = 0; pass < 5; pass++) {
      carry(-100, { angle: -35 });
      carry(99.5);
    }
    expect(once).toBeGreaterThan(0);
    expect([scorer.score, scorer.lost]).toEqual([once, 0]);
  });
});

describe('a chain', () => {
  test('gains half a multiplier for each right angle of bends, up to 3', () => {
    const { carry } = carrier();
    const multipliers = [15, 88, 90, 90, 90, 180].map((degrees) => carry(degrees).multiplier);
    expect(multipliers).toEqual([1, 1.5, 2, 2.5, 3, 3]);
  });

  test('outlasts a short gap, and is banked after a long one', () => {
    const { carry, scorer } = carrier();
    carry(60);
    expect(carry(50, { angle: 0 }).banked).toBe(0);
    const { chain, multiplier } = carry(60);
    const banked = Math.round(chain * multiplier);
    expect(multiplier).toBe(1.6);
    expect(carry(60, { angle: 0 })).toMatchObject({ banked, chain: 0, multiplier: 1 });
    expect(scorer.bestChain).toBe(banked);
    expect(scorer.longestSlide).toBeCloseTo((300 * toRadians(60)) / 200, 0.5);
  });

  test('is banked at the finish, after which nothing scores', () => {
    const { carry } = carrier(ring(), { laps: 1 });
    const atFinish = carry(370);
    expect(atFinish.banked).toBeGreaterThan(1000);
    expect(carry(200)).toBe(atFinish);
  });

  test.each([
    ['wall', ({ car }) => Object.assign(car, { scrapeTicks: 12 }) && {}],
    ['bump', () => ({ event: { kind: 'bump', value: 80 } })],
    ['recover', () => ({ event: { kind: 'recover', value: 0 } })],
    ['spin', () => ({ angle: 110 })],
  ])('is lost to a mishap, and what was banked is kept: %s', (mishap, cause) => {
    const run = carrier();
    run.carry(60);
    const { banked } = run.carry(70, { angle: 0 });
    const { chain, multiplier } = run.carry(60);
    expect(run.carry(3, cause(run))).toMatchObject({ banked, chain: 0, lastEnd: { mishap } });
    expect([run.scorer.score, run.scorer.lost]).toEqual([banked, Math.round(chain * multiplier)]);
    expect(Math.min(banked, chain)).toBeGreaterThan(0);
  });

  test('is lost by sliding back the way that it came', () => {
    const { carry } = carrier();
    carry(60);
    expect(carry(-3, { angle: -35 }).lastEnd.mishap).toBe('turn');
  });

  test('survives a nudge from another car', () => {
    const { carry } = carrier();
    carry(60);
    expect(carry(3, { event: { kind: 'bump', value: 20 } }).lastEnd).toBeUndefined();
  });
});

test.each(['circuit', 'crossover', 'cider-mill'])('a lap of %s scores thousands', (id) => {
  expect(bestDriftLap(id).scorer.score).toBeGreaterThan(1500);
});

describe('a minute of cheating scores nothing to speak of', () => {
  const LITTLE = 100;
  const field = (checkpoints, start = { x: 1000, y: 1000, heading: 0 }) => ({
    size: { w: 2000, h: 2000 },
    start,
    checkpoints,
    walls: [],
  });
  const gate = (x, y, w = 30, h = 30) => ({ x, y, w, h });

  /** Also gives the seconds spent sliding, without which a low score would prove nothing. */
  function cheat(world, driver, seconds = 60) {
    let slid = 0;
    const counting = () => {
      const [car] = world.state.cars;
      if (Math.abs(car.slip) > toRadians(15) && speedOf(car) > 50) slid += 1 / 120;
      return driver(car, world.state.tick);
    };
    return { score: scoreDriver(world, counting, seconds).score, slid };
  }
  const circling =
    (speed, steer = 1) =>
    (car) =>
      command(steer, speedOf(car) < speed ? 1 : 0.75, 0) | (speedOf(car) > speed ? ACTION : 0);

  test.each([
    ['small', 80, 1],
    ['middling', 150, -1],
    ['large', 400, 1],
    ['very large', 400, 0.7],
  ])('%s circles', (_, speed, steer) => {
    const square = [gate(1100, 985), gate(1100, 1900), gate(100, 1900), gate(100, 985)];
    const { score, slid } = cheat(driftWorld(field(square)), circling(speed, steer));
    expect(slid).toBeGreaterThan(30);
    expect(score).toBeLessThan(LITTLE);
  });

  test('circles from the start of Circuit', () => {
    const { score, slid } = cheat(driftWorld('circuit'), circling(90, -1));
    expect(slid).toBeGreaterThan(10);
    expect(score).toBeLessThan(LITTLE);
  });

  test.each([80, 150, 400])('circles at up to %i u/s through gates that are close', (speed) => {
    const rehearsal = driftWorld(field([gate(0, 0), gate(100, 0)]));
    const path = [];
    cheat(rehearsal, (car) => path.push(car.x) && circling(speed)(car), 30);
    const settled = path.slice(path.length / 2);
    const middle = (Math.min(...settled) + Math.max(...settled)) / 2;
    const world = driftWorld(field([-25, 15].map((x) => gate(middle + x, 0, 10, 2000))));
    const { score, slid } = cheat(world, circling(speed));
    expect(slid).toBeGreaterThan(30);
    expect(world.state.cars[0].lap).toBeGreaterThan(2);
    expect(score).toBeLessThan(LITTLE);
  });

  const STRAIGHT = roadFile(
    [400, 4000, 7800].map((x) => [x, 400]),
    { closed: false, all: { width: 240 } },
  );
  const CORRIDOR = {
    size: { w: 8000, h: 800 },
    start: { x: 100, y: 400, heading: 0 },
    checkpoints: [1000, 2000, 3000, 4000].map((x) => gate(x, 0, 20, 800)),
    walls: [],
  };

  test.each([
    ['road', STRAIGHT],
    ['row of gates', CORRIDOR],
  ])('wiggling along a straight %s', (_, track) => {
    let side = 1;
    const wiggling = (car) => {
      if (side * Math.atan2(car.vy + 0.5 * (car.y - 400), car.vx + 1) > 0.3) side = -side;
      return command(side, 1, 0);
    };
    const world = driftWorld(track, { laps: 1 });
    const { score, slid } = cheat(world, wiggling);
    expect(slid).toBeGreaterThan(5);
    expect(world.state.cars[0].lap).toBe(1);
    expect(score).toBe(0);
  });

  test.each([-0.3, 0, 0.3])('leaning on the wall of a long bend, steering %d', (steer) => {
    const world = driftWorld(ring());
    const { score } = cheat(world, () => command(steer, 1, 0));
    expect(world.state.cars[0].wallHits).toBeGreaterThan(0);
    expect(score).toBeLessThan(LITTLE);
  });

  test('driving back and forth in a bend', () => {
    const shuttling = (car, tick) =>
      tick % 480 < 170 ? command(0.8, 1, 0) : command(car.vx < 0 ? 0.3 : 0, 0, Number(car.x > 500));
    const { score, slid } = cheat(driftWorld(ring({ width: 240 })), shuttling);
    expect(slid).toBeGreaterThan(3);
    expect(score).toBeLessThan(LITTLE);
  });
});

describe('a mirror image scores alike', () => {
  const score = (track, inputs) => drive({ format: 2, car: 'drift', laps: 1, track, inputs }).drift;
  const { size, start, walls, checkpoints } = findBuiltIn('circuit').track;
  const flip = (rect) => ({ ...rect, y: size.h - rect.y - rect.h });
  const BENDS = [
    [400, 300],
    [900, 250],
    [1100, 550],
    [800, 700],
    [700, 1000],
    [300, 850],
  ];

  test.each([
    ['road', roadFile(BENDS), roadFile(BENDS.map(([x, y]) => [x, 1300 - y]))],
    [
      'track of rects',
      { start, walls, checkpoints },
      {
        start: { ...start, y: size.h - start.y },
        walls: walls.map(flip),
        checkpoints: checkpoints.map(flip),
      },
    ],
  ])('on a %s', (_, track, mirrored) => {
    const { inputs, scorer } = bestDriftLap(track);
    const live = scorer.score;
    expect(live).toBeGreaterThan(300);
    expect(score(track, inputs)).toBe(live);
    const flipped = inputs.map((input) => ({ ...input, steer: -input.steer }));
    expect(Math.abs(score(mirrored, flipped) / live - 1)).toBeLessThan(0.05);
  });
});

test('a car that cuts inside a sharp corner still passes the marks beyond it', () => {
  const checkpoints = [
    { x: 200, y: 400, w: 100, h: 160 },
    { x: 280, y: 20, w: 20, h: 20 },
  ];
  const start = { x: 210, y: 30, heading: 90 };
  const front = new Front(wayOf(driftWorld({ start, checkpoints, walls: [] }).course));
  front.follow(1, 0);
  for (const y of [430, 405, 380]) while (front.pass({ x: 262, y }) !== undefined);
  expect(front.mark).toBeGreaterThan(8);
});

test('only a two-axle car has a score, and one that never slides lays no way', () => {
  const inputs = [{ ticks: 240, throttle: 1 }];
  expect(drive({ inputs })).not.toHaveProperty('drift');
  expect(drive({ format: 2, car: 'gt', inputs }).drift).toBe(0);
  const world = driftWorld(ring());
  scoreDriver(world, () => command(0.1, 0.3, 0), 3);
  expect(wayOf(world.course).legs).toEqual([]);
});

test('any gates and any keys give a whole score, of which the banked part never falls', () => {
  const [place, side] = [fc.integer({ min: 0, max: 400 }), fc.integer({ min: 8, max: 200 })];
  const gates = fc.array(fc.record({ x: place, y: place, w: side, h: side }), {
    minLength: 2,
    maxLength: 5,
  });
  const keys = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.boolean());
  const presses = fc.array(keys, { minLength: 12, maxLength: 12 });
  const holds = (checkpoints, pressed) => {
    const walls = [{ x: 250, y: 200, w: 60, h: 120 }];
    let world;
    try {
      world = driftWorld({ start: { x: 100, y: 500, heading: -30 }, checkpoints, walls });
    } catch {
      fc.pre(false);
    }
    const driver = ({ state }) => {
      const [steer, pulls] = pressed[Math.floor(state.tick / 80)];
      return command(steer, 1, 0) | (pulls && state.tick % 80 < 20 ? ACTION : 0);
    };
    const scorer = scoreDriver(world, driver, 8);
    const banked = Array.from({ length: 961 }, (_, tick) => scorer.at(tick).banked);
    expect(banked).toEqual(banked.toSorted((a, b) => a - b));
    expect(Number.isInteger(scorer.score) && scorer.score >= banked[960]).toBe(true);
  };
  fc.assert(fc.property(gates, presses, holds), { numRuns: 20 });
});
