// Track files at the limits, each heavy in its own way.

import { LIMITS } from '../../src/formats/limits.ts';

const SIDE = LIMITS.groundSide;
const size = { w: SIDE, h: SIDE };
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

const RING = {
  size,
  start: { x: 2000, y: 100, heading: 0 },
  checkpoints: [
    { x: 3896, y: 2000, w: 200, h: 20 },
    { x: 2000, y: 3896, w: 20, h: 200 },
    { x: 0, y: 2000, w: 200, h: 20 },
    { x: 1900, y: 0, w: 20, h: 200 },
  ],
  walls: [{ x: 200, y: 200, w: 3696, h: 3696 }],
};

/** Rows that open at alternate ends. */
export function serpentine(side, gates = 2) {
  const rows = Math.floor(side / 64) - 1;
  return {
    size: { w: side, h: side },
    start: { x: 192, y: 32 },
    walls: many(rows, (i) => ({ x: 64 * (i % 2), y: 64 * (i + 1), w: side - 64, h: 6 })),
    checkpoints: many(gates, (i) => ({ x: 256 + i, y: i % 2 ? 0 : 64 * rows + 6, w: 20, h: 58 })),
  };
}

export const HEAVY_TRACKS = {
  /** No wall lies inside another. */
  staggeredWalls: {
    ...RING,
    walls: many(LIMITS.walls, (i) => ({ x: 200 + i / 100, y: 220 - i / 100, w: 3676, h: 3676 })),
  },
  grating: {
    ...RING,
    walls: many(LIMITS.walls, (i) => {
      const at = 200 + 3.69 * (i >> 1);
      return i % 2 ? { x: at, y: 200, w: 1, h: 3690 } : { x: 200, y: at, w: 3690, h: 1 };
    }),
  },
  hugeSurfaces: {
    ...RING,
    surfaces: many(LIMITS.surfaces, (i) => ({
      x: i / 4,
      y: 125 - i / 4,
      w: 3970,
      h: 3970,
      kind: ['gravel', 'grass', 'ice'][i % 3],
    })),
  },
  farGates: {
    size,
    start: { x: 2048, y: 2048 },
    walls: [],
    checkpoints: many(LIMITS.checkpoints, (i) => ({
      x: Math.round(2020 + 1900 * Math.cos(2.4 * i)),
      y: Math.round(2020 + 1900 * Math.sin(2.4 * i)),
      w: 60,
      h: 60,
    })),
  },
  unlikeHugeGates: {
    size,
    start: { x: 2048, y: 2048 },
    walls: [],
    checkpoints: many(LIMITS.checkpoints, (i) => ({
      x: i % 2 ? i : 2100,
      y: i,
      w: 1996 - i,
      h: 3800,
    })),
  },
  unreachableGates: {
    size,
    start: { x: 100, y: 100 },
    walls: [
      { x: 0, y: 200, w: 210, h: 10 },
      { x: 200, y: 0, w: 10, h: 210 },
      { x: 2040, y: 0, w: 16, h: 3900 },
    ],
    checkpoints: many(LIMITS.checkpoints, (i) => ({
      x: i % 2 ? 1900 : 2160,
      y: 300 + 8 * i,
      w: 40,
      h: 40,
    })),
  },
  mazeOfGates: serpentine(SIDE, LIMITS.checkpoints),
};
