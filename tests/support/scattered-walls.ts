import { createGenerator, randomBetween } from '../../src/sim/random.ts';

export const LARGEST_GROUND = { w: 4096, h: 4096 };

/** Small walls spread at random over the largest ground, wherever `isAllowed` lets one stand. */
export function scatteredWalls(count, isAllowed) {
  const generator = createGenerator(1);
  const draw = (min, max) => Math.round(randomBetween(generator, min, max));
  const walls = [];
  while (walls.length < count) {
    const wall = { x: draw(0, 4076), y: draw(0, 4076), w: draw(6, 20), h: draw(6, 20) };
    if (isAllowed(wall)) walls.push(wall);
  }
  return walls;
}
