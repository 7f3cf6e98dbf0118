// What a tile object takes from its tileset.

import type { Point, Size } from '../../sim/geometry.ts';

interface Tile {
  kind: string;
  properties: ReadonlyMap<string, unknown>;
}

export interface Tileset {
  firstGid: number;
  /** Such as `topleft` or `center`. */
  alignment: string;
  size: Size;
  tiles: Map<number, Tile>;
}

/** The highest four bits of a tile's number say how it is flipped. */
const GID_MASK = 0x0fffffff;

/** `tilesets` are in order of their first tiles. */
export function tileOf(
  tilesets: Tileset[],
  gid: number,
): Partial<Tile> & { size?: Size; anchor: Point } {
  const number = gid & GID_MASK;
  const tileset = tilesets.findLast(({ firstGid }) => firstGid <= number);
  return {
    ...tileset?.tiles.get(number - tileset.firstGid),
    size: tileset?.size,
    anchor: anchorOf(tileset?.alignment ?? ''),
  };
}

/** As shares of the tile's width and height. Unless the tileset says, it is the bottom left. */
function anchorOf(alignment: string): Point {
  const parts = alignment.match(/^(top|bottom)?(left|right|center)?$/);
  if (!parts?.[0]) return { x: 0, y: 1 };
  const shares: Record<string, number> = { top: 0, left: 0, bottom: 1, right: 1 };
  return { x: shares[parts[2]] ?? 0.5, y: shares[parts[1]] ?? 0.5 };
}
