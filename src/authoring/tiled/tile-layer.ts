// The tiles of a layer as a few rects, for a layer that has been given a role.

import { Decompress, strToU8 } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../../formats/input-error.ts';
import { list, mustBe, parse, text, whole } from '../../formats/schema.ts';
import type { Rect } from '../../sim/geometry.ts';
import { boundsOf } from '../bounds.ts';
import { asNumber, type Layer, type TiledMap } from './map.ts';

const MAX_CELLS = 2_000_000;
/** Bytes unpacked at a time, so that data which is too long is stopped early. */
const SLICE = 1024;

const count = (min: number) =>
  v.nullish(v.pipe(v.unknown(), v.transform(asNumber), whole(min, MAX_CELLS)), 0);
const chunkSchema = v.object(
  {
    x: count(-MAX_CELLS),
    y: count(-MAX_CELLS),
    width: count(0),
    height: count(0),
    data: v.optional(v.unknown()),
  },
  mustBe('an object'),
);
const tilesSchema = v.object({
  ...chunkSchema.entries,
  encoding: v.nullish(text, 'csv'),
  compression: v.nullish(text, ''),
  chunks: v.nullish(list(chunkSchema), []),
});

/** In pixels: the cells that have a tile, or else those that have none. */
export function rectsOfTiles(map: TiledMap, layer: Layer, wantsEmpty: boolean): Rect[] {
  if (map.orientation !== 'orthogonal')
    throw new InputError('', 'only the tiles of an orthogonal map can be given a role');
  const { chunks, encoding, compression, ...all } = parse(tilesSchema, layer.source);
  const parts = chunks.length > 0 ? chunks : [all];
  const grid = boundsOf(parts.map(({ x, y, width: w, height: h }) => ({ x, y, w, h })));
  const cells = parts.reduce((sum, { width, height }) => sum + width * height, 0);
  if (Math.max(cells, grid.w * grid.h) > MAX_CELLS)
    throw new InputError('', `has more than ${MAX_CELLS} cells`);
  const painted = new Uint8Array(grid.w * grid.h);
  for (const { x, y, width, height, data } of parts) {
    const tiles =
      encoding === 'base64' ? unpacked(String(data), compression, width * height) : listed(data);
    if (tiles.length !== width * height)
      throw new InputError('data', `has ${tiles.length} tiles, not ${width}×${height}`);
    for (let i = 0; i < tiles.length; i++) {
      const row = y - grid.y + Math.floor(i / width);
      painted[row * grid.w + x - grid.x + (i % width)] = tiles[i] ? 1 : 0;
    }
  }
  const { w, h } = map.tile;
  return rectsOf(painted, grid.w, wantsEmpty ? 0 : 1).map((rect) => ({
    x: layer.offset.x + (grid.x + rect.x) * w,
    y: layer.offset.y + (grid.y + rect.y) * h,
    w: rect.w * w,
    h: rect.h * h,
  }));
}

function listed(data: unknown): number[] {
  const tiles = typeof data === 'string' ? data.match(/\d+/g) : data;
  return Array.isArray(tiles) ? tiles.map(Number) : [];
}

function unpacked(base64: string, compression: string, cells: number): Uint32Array {
  if (compression === 'zstd')
    throw new InputError('compression', 'Zstandard is not read; save the map with CSV or zlib');
  const bytes = new Uint8Array(4 * cells);
  let size = 0;
  const take = (part: Uint8Array): void => {
    // This throws once there is more than the layer has room for.
    bytes.set(part, size);
    size += part.length;
  };
  try {
    const packed = strToU8(atob(base64), true);
    const stream = compression ? new Decompress(take) : { push: take };
    for (let at = 0; at < packed.length; at += SLICE)
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  } catch {
    throw new InputError('data', 'the packed tiles are damaged');
  }
  return new Uint32Array(bytes.buffer, 0, size >> 2);
}

/** Each run of a row joins the rect above it, if that has the same ends. */
function rectsOf(cells: Uint8Array, width: number, wanted: number): Rect[] {
  const rects: Rect[] = [];
  const lastAt: (Rect | undefined)[] = new Array(width);
  for (let y = 0; y * width < cells.length; y++) {
    for (let x = 0; x < width; x++) {
      let w = 0;
      while (x + w < width && cells[y * width + x + w] === wanted) w++;
      if (w === 0) continue;
      const above = lastAt[x];
      if (above?.w === w && above.y + above.h === y) above.h++;
      else lastAt[x] = rects[rects.push({ x, y, w, h: 1 }) - 1];
      x += w;
    }
  }
  return rects;
}
