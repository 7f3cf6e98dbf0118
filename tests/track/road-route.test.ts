import { expect, test } from 'vitest';
import { parseTrack } from '../../src/formats/track-file.ts';
import { poseOf } from '../../src/sim/car.ts';
import { overlaps } from '../../src/sim/geometry.ts';
import { settle } from '../../src/sim/push-out.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';
import { courseOf, roadRouteOf } from '../../src/track/course.ts';
import { behindPole, startingGrid } from '../../src/track/starting-grid.ts';
import { AWKWARD_ROADS, circle, roadFile } from '../support/roads.ts';

const narrow = (file) => ({
  ...file,
  roads: file.roads.map((road) => ({
    ...road,
    points: road.points.map((point) => ({ ...point, width: 30 })),
  })),
});

test.each(['eight', 'touching', 'stage'])(
  'on %s, distances and headings follow the road',
  (name) => {
    const course = courseOf(parseTrack(AWKWARD_ROADS[name]));
    const route = roadRouteOf(course);
    const generator = createGenerator(1);
    course.track.checkpoints.forEach((_, gate) => {
      const end = route.legs.toGate(gate);
      for (let along = route.legs.toGate(gate - 1) + 1; along < end; along += 7) {
        const { x, y, alongX, alongY, edges } = route.legs.crossSectionAt(along);
        const right = randomBetween(generator, 6 - edges[0], edges[1] - 6);
        const at = { x: x - alongY * right, y: y + alongX * right };
        expect(Math.abs(route.distanceTo(gate, at.x, at.y) - (end - along))).toBeLessThan(3);
        const heading = route.headingTo(gate, at);
        expect(Math.cos(heading) * alongX + Math.sin(heading) * alongY).toBeGreaterThan(0.8);
      }
    });
  },
);

test('a car that has turned off at a crossing is further from its gate than it was there', () => {
  const course = courseOf(parseTrack(AWKWARD_ROADS.eight));
  const route = roadRouteOf(course);
  const { legs } = route;
  const middle = { x: 500, y: 310 };
  const [first, second] = [0, 0.5].map(
    (half) => legs.placeOf(middle, half * legs.line.length, (half + 0.49) * legs.line.length).along,
  );
  const gate = course.track.checkpoints.findIndex((_, each) => legs.toGate(each) > first);
  for (const way of [-150, 150]) {
    const { x, y } = legs.crossSectionAt(second + way);
    expect(route.distanceTo(gate, x, y)).toBeGreaterThan(
      route.distanceTo(gate, middle.x, middle.y) + 100,
    );
  }
});

test.each(
  Object.entries({
    ...AWKWARD_ROADS,
    'a tight ring': roadFile(circle(90)),
    'a narrow ring': narrow(roadFile(circle(90))),
    'a narrow stage': narrow(AWKWARD_ROADS.stage),
  }),
)('the grid of %s is staggered back along the road', (_, file) => {
  const course = courseOf(parseTrack(file));
  const { legs } = roadRouteOf(course);
  const grid = startingGrid(course);
  expect(grid).toHaveLength(8);
  const body = ({ x, y, heading }) => ({ x: x - 12, y: y - 6, w: 24, h: 12, angle: heading });
  grid.slice(1).forEach((start, i) => {
    const back = behindPole(course, start.x, start.y);
    expect(back).toBeGreaterThan(behindPole(course, grid[i].x, grid[i].y) + 10);
    const { x, y, alongX, alongY } = legs.crossSectionAt(-back);
    const pose = poseOf(start);
    expect(Math.cos(pose.heading) * alongX + Math.sin(pose.heading) * alongY).toBeGreaterThan(0.99);
    expect(Math.sign((start.y - y) * alongX - (start.x - x) * alongY)).toBe(i % 2 ? -1 : 1);
    expect(settle(course.walls, pose, 0)).toBe(true);
    expect(grid.slice(0, i + 1).some((other) => overlaps(body(start), body(other)))).toBe(false);
  });
});
