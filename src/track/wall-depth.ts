import { HALF_LENGTH, HALF_WIDTH } from '../sim/car.ts';
import type { Point } from '../sim/geometry.ts';
import { FRAME } from '../sim/rect-frames.ts';
import type { Walls } from '../sim/walls.ts';

/** How deep a car's body is in the `count` walls just found; negative when it is clear of them. */
export function depthInWalls(
  { found, frames: { data } }: Walls,
  count: number,
  centre: Point,
  { x: fx, y: fy }: Point,
): number {
  let deepest = -Infinity;
  for (let i = 0; i < count; i++) {
    const at = FRAME * found[i];
    const dx = data[at] - centre.x;
    const dy = data[at + 1] - centre.y;
    const cosine = data[at + 2];
    const sine = data[at + 3];
    const halfW = data[at + 4];
    const halfH = data[at + 5];
    const spanX = Math.abs(fx * cosine + fy * sine);
    const spanY = Math.abs(fy * cosine - fx * sine);
    const depth = Math.min(
      HALF_LENGTH * spanX + HALF_WIDTH * spanY + halfW - Math.abs(dx * cosine + dy * sine),
      HALF_LENGTH * spanY + HALF_WIDTH * spanX + halfH - Math.abs(dy * cosine - dx * sine),
      HALF_LENGTH + halfW * spanX + halfH * spanY - Math.abs(dx * fx + dy * fy),
      HALF_WIDTH + halfW * spanY + halfH * spanX - Math.abs(dx * fy - dy * fx),
    );
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}
