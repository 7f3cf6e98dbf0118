import { createGenerator, random, randomBetween } from '../../src/sim/random.ts';

/**
 * A track file with no heading, strewn with walls that repeat, nest, share edges and lie in heaps,
 * and with gates that are thin, large or partly off the ground. Some of them are out of reach.
 */
export function clutteredTrack(seed: number) {
  const generator = createGenerator(seed);
  const step = [1, 4, 0.01][seed % 3];
  const draw = (low, high) => Math.round(randomBetween(generator, low, high) / step) * step;
  const size = { w: draw(150, 700), h: draw(150, 700) };
  const rect = (longest) => ({
    x: draw(-20, size.w),
    y: draw(-20, size.h),
    w: draw(4, random(generator) < 0.5 ? 12 : longest),
    h: draw(4, random(generator) < 0.5 ? 12 : longest),
  });
  const heap = () => {
    const { x, y, w, h } = rect(200);
    const [left, top, width, height] = [0, 1, 2, 3].map(
      () => [0, 0.01, -0.01, 0.02, -0.02, 0.5][Math.floor(6 * random(generator))],
    );
    return Array.from({ length: random(generator) < 0.4 ? 40 : 1 }, (_, i) => ({
      x: x + i * left,
      y: y + i * top,
      w: w + i * width,
      h: h + i * height,
    }));
  };
  const kinds = ['gravel', 'grass', 'ice'];
  const start = { x: draw(20, size.w - 20), y: draw(20, size.h - 20) };
  const isOffStart = ({ x, y, w, h }) =>
    x > start.x + 8 || y > start.y + 8 || x + w < start.x - 8 || y + h < start.y - 8;
  return {
    size,
    start,
    checkpoints: Array.from({ length: 2 + (seed % 4) }, () => rect(250)),
    walls: Array.from({ length: 4 + (seed % 17) }, heap)
      .flat()
      .filter(isOffStart),
    surfaces: Array.from({ length: seed % 4 }, heap)
      .flat()
      .map((each, i) => ({ ...each, kind: kinds[i % 3] })),
  };
}
