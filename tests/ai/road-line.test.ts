import { expect, test } from 'vitest';
import { priceBends } from '../../src/ai/bend-prices.ts';
import { dynamicsOf } from '../../src/ai/dynamics/dynamics-of.ts';
import { racingLineOf } from '../../src/ai/racing-line.ts';
import { speedLimitsOf, timesAlong } from '../../src/ai/speed-limits.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { parseTrack } from '../../src/formats/track-file.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { courseOf } from '../../src/track/course.ts';
import { oddTuning } from '../support/rivals.ts';
import { AWKWARD_ROADS } from '../support/roads.ts';
import { ROAD_TRACKS } from '../support/tracks.ts';

const stockDynamics = (vehicle) => dynamicsOf(vehicle, stockTuning(vehicle.parameters));
const gt = stockDynamics(grip.vehicles.find(({ id }) => id === 'gt'));

test.for(grip.vehicles)(
  '$id: its own line is quicker than the plain one, over the roads',
  (vehicle) => {
    const dynamics = stockDynamics(vehicle);
    const timeOf = ({ line }) => timesAlong(line, dynamics)[line.anchors.at(-1)];
    const ratios = ROAD_TRACKS.map(({ track }) => {
      const course = courseOf(track);
      return timeOf(racingLineOf(course, false, dynamics)) / timeOf(racingLineOf(course));
    });
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(0.99);
    expect(Math.max(...ratios)).toBeLessThan(1.02);
  },
);

test.for(grip.vehicles)('$id: its line keeps off the walls with any tuning', (vehicle) => {
  for (const [seed, [name, file]] of Object.entries(AWKWARD_ROADS).entries()) {
    const course = courseOf(parseTrack(file));
    const dynamics = dynamicsOf(vehicle, oddTuning(vehicle.id, seed));
    const { x, y, anchors } = racingLineOf(course, false, dynamics).line;
    expect([...x, ...y].every(Number.isFinite), name).toBe(true);
    // A stage's line runs on to the wall at its end.
    const clearances = x
      .slice(0, anchors.at(-1))
      .map((_, i) => clearanceAt(course.walls, x[i], y[i], 20));
    expect(Math.min(...clearances), name).toBeGreaterThan(8);
  }
});

test('the price of a bend is the time that tightening it loses', () => {
  const span = new Float64Array(120).fill(10);
  const bendOf = (apex) => span.map((_, i) => apex * Math.max(0, 1 - ((i - 60) / 15) ** 2));
  const timeOf = ({ speed }) => speed.reduce((sum, each, i) => sum + span[i] / each, 0);
  const [bend, tighter] = [bendOf(0.01), bendOf(0.0102)];
  const prices = priceBends(span, bend, [], gt);
  const lost = timeOf(priceBends(span, tighter, [], gt)) - timeOf(prices);
  const priced = prices.price.reduce(
    (sum, price, i) => sum + price * bend[i] * span[i] * (tighter[i] - bend[i]),
    0,
  );
  expect(priced / lost).toBeGreaterThan(0.8);
  expect(priced / lost).toBeLessThan(1.25);
});

test('a bend before the ice does not set the speed on it', () => {
  const { line } = racingLineOf(courseOf(findBuiltIn('frozen-tarn').track), false, gt);
  const first = line.surfaces.findIndex((surface) => surface?.kind === 'ice');
  const curvature = line.curvature.map((_, i) => (i >= first - 6 && i < first ? 0.01 : 0));
  expect(speedLimitsOf({ ...line, curvature }, gt)[first]).toBeGreaterThan(400);
});
