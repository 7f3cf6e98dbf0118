// Where Tiled's objects lie, and how lines and polygons become rects.

import { cornersOf, distance, type Point, type Rect } from '../../sim/geometry.ts';
import { atan2, cos, lerp, sin, toDegrees, toRadians } from '../../sim/maths.ts';
import { wallsAlong } from '../../track/roads/barriers.ts';
import { boundsOf } from '../bounds.ts';
import { asNumber, type MapObject } from './map.ts';

/** Degrees: turning an object by hand in Tiled can leave it a hair off square. */
const SQUARE_WITHIN = 0.001;
/** Pixels by which Tiled's XML, which keeps six digits, may move an object on saving it. */
const SAVED_WITHIN = 0.02;
/** Units. Nearer vertices are one. */
const SAME_VERTEX = 0.01;
/** Units that a polygon's edge may cross within one strip of its filling. */
const STEP = 8;

/** An offset from `origin`, turned about it. */
function rotated({ x, y }: Point, degrees: number, origin: Point = { x: 0, y: 0 }): Point {
  if (!degrees) return { x: origin.x + x, y: origin.y + y };
  const angle = toRadians(degrees % 360);
  const [across, down] = [cos(angle), sin(angle)].map((share) => Number(share.toFixed(12)));
  return { x: origin.x + x * across - y * down, y: origin.y + x * down + y * across };
}

/** Tiled turns an object about its origin. */
function onMap(object: MapObject, offset: Point): Point {
  return rotated(offset, object.rotation, object);
}

export function middleOf(object: MapObject): Point {
  const { w, h, anchor } = object;
  return onMap(object, { x: w * (0.5 - anchor.x), y: h * (0.5 - anchor.y) });
}

export function verticesOf(object: MapObject): Point[] {
  return object.vertices.map((vertex) => onMap(object, vertex));
}

/** A quarter turn gives an upright rect. */
export function rectOf(object: MapObject): Rect {
  const { w, h, rotation, anchor } = object;
  const exported = exportedRect(object);
  if (exported) return exported;
  const quarters = Math.round(rotation / 90);
  if (Math.abs(rotation - 90 * quarters) > SQUARE_WITHIN) {
    const { x, y } = middleOf(object);
    const size = { w: Math.abs(w), h: Math.abs(h) };
    return tidied({ x: x - size.w / 2, y: y - size.h / 2, ...size, angle: rotation % 360 });
  }
  const square = { ...object, rotation: 90 * quarters };
  const { x, y } = onMap(square, { x: -w * anchor.x, y: -h * anchor.y });
  const far = rotated({ x: w, y: h }, square.rotation);
  return {
    x: x + Math.min(0, far.x),
    y: y + Math.min(0, far.y),
    w: Math.abs(far.x),
    h: Math.abs(far.y),
  };
}

/** Turning about a corner and back is not exact, so an export says where a rect was. Moving it ends that. */
function exportedRect(object: MapObject): Rect | undefined {
  const { w, h, rotation: angle, properties } = object;
  const [x, y] = ['unturnedx', 'unturnedy'].map((key) => asNumber(properties.get(key)));
  if (typeof x !== 'number' || typeof y !== 'number' || Math.abs(angle) > 360) return undefined;
  const rect = { x, y, w, h, angle };
  return w > 0 && h > 0 && distance(cornersOf(rect)[0], object) < SAVED_WITHIN ? rect : undefined;
}

/** To a thousandth, which keeps files and links short. */
function tidied({ x, y, w, h, angle = 0 }: Rect): Rect {
  const round = (value: number): number => Math.round(value * 1000) / 1000;
  return { x: round(x), y: round(y), w: round(w) || w, h: round(h) || h, angle: round(angle) };
}

export function withoutRepeats<P extends Point>(line: readonly P[]): P[] {
  const kept: P[] = [];
  for (const point of line)
    if (kept.length === 0 || distance(point, kept[kept.length - 1]) > SAME_VERTEX) kept.push(point);
  return kept;
}

/** A polygon is walled round and not filled, since it is as often the outside of a track as an island. */
export function wallsOn(line: Point[], isClosed: boolean): Rect[] {
  const vertices = withoutRepeats(isClosed ? [...line, line[0]] : line);
  return vertices.length < 2 ? [] : wallsAlong(vertices).map(tidied);
}

/** The rect round a line or a polygon that lies along its longest side. A straight line's has no `h`. */
export function rectRound(line: Point[]): Rect {
  const { angle, upright } = alongLongestSide(line);
  return turnedBack(boundsOf(upright), angle);
}

/** Covers a polygon with strips along its longest side: no more than `most`, if its shape allows. */
export function filling(polygon: Point[], most: number, mostRows = most): Rect[] {
  const { angle, upright } = alongLongestSide(polygon);
  const { y: top, w, h } = boundsOf(upright);
  const rows = Math.min(mostRows, Math.ceil(Math.max(w, h) / STEP), Math.ceil(h / 2));
  const strips: Rect[] = [];
  let above: Rect[] = [];
  for (let row = 0; row < rows; row++) {
    const y = top + (h * row) / rows;
    const ends = crossingsAt(upright, y + h / rows / 2);
    const before = above;
    above = [];
    for (let i = 0; i + 1 < ends.length; i += 2) {
      const strip = { x: ends[i], y, w: ends[i + 1] - ends[i], h: h / rows };
      const old = before[i / 2];
      const isAlike = old && Math.abs(old.x - strip.x) + Math.abs(old.x + old.w - ends[i + 1]) < 1;
      if (isAlike) old.h += strip.h;
      else if (strip.w > SAME_VERTEX) strips.push(strip);
      above.push(isAlike ? old : strip);
    }
  }
  if (strips.length > most && rows > 1) return filling(polygon, most, rows >> 1);
  // They overlap by a hair, so that no seam is tarmac.
  const seam = strips.length > 1 ? SAME_VERTEX : 0;
  return strips.map((strip) => turnedBack({ ...strip, h: strip.h + seam }, angle));
}

function crossingsAt(polygon: Point[], y: number): number[] {
  const crossings: number[] = [];
  polygon.forEach((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    if (a.y > y !== b.y > y) crossings.push(lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
  });
  return crossings.sort((a, b) => a - b);
}

/** The vertices, turned back about the origin by the angle of their longest side. */
function alongLongestSide(line: Point[]): { angle: number; upright: Point[] } {
  const sides = line.map((from, i): [Point, Point] => [from, line[(i + 1) % line.length]]);
  const [[from, to]] = sides.sort((a, b) => distance(...b) - distance(...a));
  const angle = toDegrees(atan2(to.y - from.y, to.x - from.x));
  const axis = rotated({ x: 1, y: 0 }, angle);
  const upright = line.map(({ x, y }) => ({
    x: x * axis.x + y * axis.y,
    y: y * axis.x - x * axis.y,
  }));
  return { angle, upright };
}

function turnedBack({ x, y, w, h }: Rect, angle: number): Rect {
  const centre = rotated({ x: x + w / 2, y: y + h / 2 }, angle);
  const depth = h < SAME_VERTEX ? 0 : h;
  const rect = { x: centre.x - w / 2, y: centre.y - depth / 2, w, h: depth, angle };
  return tidied(angle % 90 === 0 ? boundsOf([rect]) : rect);
}
