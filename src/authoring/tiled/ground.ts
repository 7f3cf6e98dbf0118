// Decides which part of a map is the ground, and how its pixels become units.

import { LIMITS } from '../../formats/limits.ts';
import { boundingBox, centreOf, contains, type Rect, type Size } from '../../sim/geometry.ts';
import { boundsOf } from '../bounds.ts';
import { asNumber, type TiledMap } from './map.ts';
import type { Pieces } from './pieces.ts';

export interface Ground {
  /** Units. */
  size: Size;
  /** From the map's pixels to units on the ground. */
  place(rect: Rect): Rect;
  toUnits(pixels: number): number;
  notes: string[];
}

/** Pixels left round the objects, where they decide the ground's size. */
const MARGIN = 40;
/** Units. The car is a speck on a larger ground, so a map gets one only by asking for it. */
const USUAL_SIDE = 4096;
const EMPTY_GROUND: Rect = { x: 0, y: 0, w: 700, h: 600 };

export function groundOf(map: TiledMap, pieces: Pieces, askedScale?: number): Ground {
  const notes: string[] = [];
  const area = areaOf(map, pieces, notes);
  const wantedScale = askedScale ?? 1;
  const side = Math.max(area.w, area.h);
  const isAskedFor = askedScale !== undefined || statedSize(map) !== undefined;
  const fits = side * wantedScale <= (isAskedFor ? LIMITS.groundSide : USUAL_SIDE);
  const scale = fits ? wantedScale : USUAL_SIDE / side;
  // Twelve digits drop the noise of the multiplication; an unscaled number stays exact.
  const toUnits = (pixels: number): number =>
    scale === 1 ? pixels : Number((pixels * scale).toPrecision(12));
  const size = { w: toUnits(area.w), h: toUnits(area.h) };
  if (scale !== 1) {
    const why = scale < wantedScale ? ` to fit ${USUAL_SIDE} a side` : '';
    const change = `${sizeText(area)} pixels became ${sizeText(size)} units`;
    notes.push(`scaled by ${Number(scale.toPrecision(4))}${why}: ${change}`);
  }
  const place = ({ x, y, w, h, angle }: Rect): Rect => ({
    ...(angle && { angle }),
    x: toUnits(x - area.x),
    y: toUnits(y - area.y),
    w: toUnits(w),
    h: toUnits(h),
  });
  return { size, place, toUnits, notes };
}

function areaOf(map: TiledMap, pieces: Pieces, notes: string[]): Rect {
  const stated = statedSize(map);
  if (stated) return { x: 0, y: 0, ...stated };

  const { walls, gates, surfaces, curves, guides, start } = pieces;
  const boxesOf = (some: Pieces['walls']): Rect[] => some.map(({ rect }) => boundingBox(rect));
  // All of a road must be on the ground, and some of each gate.
  const road = [...curves, ...guides].flatMap(({ line, rect }) =>
    line && line.length > 2 ? line : centreOf(rect),
  );
  const route = [
    ...boxesOf(start ? [...gates, start] : gates),
    ...road.map((point) => ({ ...point, w: 0, h: 0 })),
  ];
  const all = [...route, ...boxesOf([...walls, ...surfaces])];
  const whole = { x: 0, y: 0, ...map.size };
  // Staggered and hexagonal tiles interlock, so their number does not give the map's size.
  const hasSize = map.orientation === 'orthogonal' && whole.w >= 1 && whole.h >= 1;
  // Walls often lie round the outside of a map, but a map without edges has no outside.
  const needed = map.infinite ? all : route;
  if (hasSize && needed.every((rect) => reaches(rect, whole))) return whole;
  if (all.length === 0) return EMPTY_GROUND;

  const rects = all.map(withMargin);
  const area = boundsOf((hasSize && !map.infinite ? [whole, ...rects] : rects).map(inWholePixels));
  const moved = area.x || area.y ? `, and everything moved by (${-area.x}, ${-area.y})` : '';
  notes.push(`the ground was made ${sizeText(area)} pixels to hold every object${moved}`);
  return area;
}

/** An exported ground need not be whole tiles. Its size lapses once the map is resized in Tiled. */
function statedSize({ properties, size, tile, infinite }: TiledMap): Size | undefined {
  const [w, h] = ['groundwidth', 'groundheight'].map((key) => asNumber(properties.get(key)));
  if (infinite || typeof w !== 'number' || typeof h !== 'number') return undefined;
  const endsInLastTile = (side: number, key: keyof Size): boolean =>
    side > 0 && side <= size[key] && side > size[key] - tile[key];
  return endsInLastTile(w, 'w') && endsInLastTile(h, 'h') ? { w, h } : undefined;
}

/** Whether any of the rect is on the area. */
function reaches(rect: Rect, area: Rect): boolean {
  const grown = { x: area.x - rect.w, y: area.y - rect.h, w: area.w + rect.w, h: area.h + rect.h };
  return contains(grown, rect.x, rect.y);
}

function withMargin({ x, y, w, h }: Rect): Rect {
  return { x: x - MARGIN, y: y - MARGIN, w: w + 2 * MARGIN, h: h + 2 * MARGIN };
}

function inWholePixels(rect: Rect): Rect {
  const [x, y] = [Math.floor(rect.x), Math.floor(rect.y)];
  return { x, y, w: Math.ceil(rect.x + rect.w) - x, h: Math.ceil(rect.y + rect.h) - y };
}

function sizeText({ w, h }: Size): string {
  return [w, h].map((side) => Number(side.toFixed(2))).join('×');
}
