import { CanvasTexture, LinearFilter, RGFormat, type Texture } from 'three';
import { cornersOf, type Point, type Rect } from '../../sim/geometry.ts';
import { grown } from '../kit/mesh-builder.ts';
import { createPen } from '../kit/pen.ts';
import { SHADOW_X, SHADOW_Y } from '../kit/sun.ts';
import type { Layout } from './layout.ts';
import { BARRIER_HEIGHT } from './walls.ts';

/** Texels a side: the most that WebGL 2 promises. */
const SIDE = 2048;
/** Units over which the shade at a wall's foot fades, and the steps it fades in. */
const FOOT = 7;
const FOOT_STEPS = 6;

/** What darkens the land: red is cast shadow, which the shader sharpens, and green is soft shade. */
export interface Shade {
  texture: Texture;
  /** The part of the ground that the texture covers. */
  area: Rect;
}

export function bakeShade(area: Rect, { blocks }: Layout, shadows: readonly Point[][]): Shade {
  const pen = createPen(SIDE, SIDE);
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.scale(SIDE / area.w, SIDE / area.h);
  pen.translate(-area.x, -area.y);
  const fill = (outline: readonly Point[]): void => {
    pen.beginPath();
    for (const { x, y } of outline) pen.lineTo(x, y);
    pen.fill();
  };
  const fillBlocks = (style: string, by: number): void => {
    pen.fillStyle = style;
    for (const block of blocks) {
      const rect = grown(block, by);
      if (rect.angle) fill(cornersOf(rect));
      else pen.fillRect(rect.x, rect.y, rect.w, rect.h);
    }
  };

  for (let step = 1; step <= FOOT_STEPS; step++) {
    const share = step / FOOT_STEPS;
    fillBlocks(`rgb(0 ${130 * share * share} 0)`, FOOT * (1 - share) + 1);
  }

  // Adding leaves the green alone, and shadows that overlap saturate instead of deepening.
  const fillShadows = (outlines: readonly Point[][]): void => {
    pen.globalCompositeOperation = 'lighter';
    pen.fillStyle = '#f00';
    for (const outline of outlines) fill(hullOf(outline));
    pen.globalCompositeOperation = 'source-over';
  };
  fillShadows(blocks.map(shadowOfBlock));
  // Infields share the map, and are above the shade of the walls that they lie on.
  fillBlocks('#000', 0);
  fillShadows(shadows);

  const texture = new CanvasTexture(pen.canvas);
  texture.format = RGFormat;
  texture.flipY = texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  return { texture, area };
}

/** The convex hull of some points, by Andrew's monotone chain. */
export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return [sorted, sorted.toReversed()].flatMap((sweep) => {
    const chain: Point[] = [];
    for (const point of sweep) {
      while (chain.length > 1) {
        const [a, b] = chain.slice(-2);
        if ((b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x)) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

function shadowOfBlock(block: Rect): Point[] {
  return cornersOf(block).flatMap(({ x, y }) =>
    [0, BARRIER_HEIGHT].map((height) => ({ x: x + height * SHADOW_X, y: y + height * SHADOW_Y })),
  );
}
