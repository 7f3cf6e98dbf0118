import { createGenerator, randomBetween } from '../../src/sim/random.ts';

/** A hand's drag through some points: one sample every `step` units, each off by up to `jitter`. */
export function dragThrough(points, { step = 5, jitter = 3, seed = 1 } = {}) {
  const generator = createGenerator(seed);
  const shake = () => randomBetween(generator, -jitter, jitter);
  return points.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const count = Math.ceil(Math.hypot(x - fromX, y - fromY) / step);
    return Array.from({ length: count + 1 }, (_, i) => ({
      x: fromX + ((x - fromX) * i) / count + shake(),
      y: fromY + ((y - fromY) * i) / count + shake(),
    }));
  });
}

/** Points on a curve that is given for angles from 0 to `turns` whole turns. */
export function curve(pointAt, turns = 1) {
  return Array.from({ length: 61 }, (_, i) => pointAt((2 * Math.PI * turns * i) / 60));
}

/** The kinds take turns: a wavy loop, a figure of eight, an open zigzag and a closed scribble. */
export function randomStroke(seed) {
  const generator = createGenerator(seed);
  const draw = (min, max) => randomBetween(generator, min, max);
  const size = { w: Math.round(draw(700, 1600)), h: Math.round(draw(600, 1200)) };
  const [phase, waves] = [draw(0, 6), Math.floor(draw(2, 5))];
  const at = (x, y) => [(size.w * (1 + x)) / 2, (size.h * (1 + y)) / 2];
  const anywhere = (count) => Array.from({ length: count }, () => at(draw(-1.1, 1.1), draw(-1, 1)));
  const shapes = [
    () =>
      curve(
        (angle) => {
          const radius = 0.7 + 0.2 * Math.sin(waves * angle + phase);
          return at(radius * Math.cos(angle), radius * Math.sin(angle));
        },
        draw(0.98, 1.08),
      ),
    () => curve((angle) => at(0.85 * Math.cos(angle + phase), 0.7 * Math.sin(2 * (angle + phase)))),
    () => [at(-0.9, draw(-1, 1)), ...anywhere(waves - 1), at(0.9, draw(-1, 1))],
    () => [at(-0.8, -0.8), ...anywhere(waves), at(0.8, 0.8), ...anywhere(1), at(-0.8, -0.8)],
  ];
  const route = dragThrough(shapes[seed % 4](), { step: draw(2, 80), jitter: draw(0, 6), seed });
  return { route, width: Math.round(draw(40, 200)), size };
}
