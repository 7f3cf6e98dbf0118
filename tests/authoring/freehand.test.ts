import { expect, test } from 'vitest';
import { freehandRoad } from '../../src/authoring/freehand.ts';
import { distanceToSegment } from '../../src/sim/geometry.ts';
import { centreLineOf, turnBetween } from '../../src/track/roads/curve.ts';
import { curve, dragThrough, randomStroke } from './strokes.ts';

const oval = (turns, phase = 0, drift = 0) =>
  curve((a) => {
    const out = (drift * a) / (2 * Math.PI);
    return [350 + (260 + out) * Math.cos(a + phase), 300 + (190 + out) * Math.sin(a + phase)];
  }, turns);
const drawn = (points, options) => freehandRoad(dragThrough(points, options), 90);

function gapTo(road, [x, y]) {
  const { sections } = centreLineOf(road, false);
  return Math.min(...sections.slice(1).map((to, i) => distanceToSegment(sections[i], to, x, y)));
}

/** In whole turns, whichever way each bend goes. */
function turningOf(road) {
  const { sections } = centreLineOf(road, false);
  const turns = sections.slice(1).map((to, i) => Math.abs(turnBetween(sections[i], to)));
  return turns.reduce((sum, turn) => sum + turn) / (2 * Math.PI);
}

test.for([
  ['seven eighths of an oval', 7 / 8, 0],
  ['an oval', 1, 0],
  ['an oval that overshoots', 1.15, 0],
  ['an oval whose ends pass each other', 1.05, 40],
])('%s is a circuit of few points, with no kink', ([, turns, drift]) => {
  for (let phase = 0; phase < 6; phase++) {
    const road = drawn(oval(turns, phase, drift), { seed: phase + 1 });
    expect(road.closed).toBe(true);
    expect(road.points.length).toBeLessThanOrEqual(14);
    expect(turningOf(road)).toBeLessThan(1.3);
  }
});

test.for([
  ['two thirds of an oval', oval(2 / 3)],
  ['a zigzag', [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [(i + 1) & 2 ? 600 : 100, 130 * (i >> 1)])],
])('%s is a stage, from where the stroke began to where it ended', ([, points]) => {
  const road = drawn(points);
  expect(road.closed).toBe(false);
  for (const end of [0, -1]) {
    const [{ x, y }, [wantedX, wantedY]] = [road.points.at(end), points.at(end)];
    expect(Math.hypot(x - wantedX, y - wantedY)).toBeLessThan(10);
  }
});

test('a chicane far narrower than the road is kept, and the hand’s shake is not', () => {
  const chicane = [0, 0, 0, 0, -25, 25, 0, 0, 0, 0].map((y, i) => [70 * i, y]);
  const road = drawn(chicane);
  for (const apex of chicane.slice(4, 6)) expect(gapTo(road, apex)).toBeLessThan(12);
  expect(drawn([chicane[0], chicane[9]], { jitter: 2 }).points).toHaveLength(2);
});

test('a scribble on the spot is no road', () => {
  expect(drawn(curve((a) => [40 * Math.cos(a), 40 * Math.sin(a)], 5))).toBeUndefined();
});

test('any stroke gives whole numbers, and a road that keeps to it', () => {
  for (let seed = 0; seed < 16; seed++) {
    const { route, width } = randomStroke(seed);
    const road = freehandRoad(route, width);
    expect(road.points.flatMap(({ x, y }) => [x, y]).every(Number.isInteger)).toBe(true);
    const middle = route.slice(Math.ceil(0.2 * route.length), Math.floor(0.7 * route.length));
    const gaps = middle.filter((_, i) => i % 5 === 0).map(({ x, y }) => gapTo(road, [x, y]));
    expect(Math.max(...gaps), `seed ${seed}`).toBeLessThan(25);
  }
});
