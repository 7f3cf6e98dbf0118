import type { Draft } from '../../formats/track-file.ts';
import { createPen } from '../../render/kit/pen.ts';
import { blocksOf, patchesOf } from '../../render/scenery/layout.ts';
import type { Rect } from '../../sim/geometry.ts';

/** Pixels along the longer side: twice its place in the HUD, for dense screens. */
const RESOLUTION = 352;

export const MAP_COLOURS = {
  road: '#2b323d',
  wall: '#667183',
  gate: '#43d9f0',
  gravel: '#8d7350',
  grass: '#4c7a42',
  ice: '#8fb9d4',
};

/** A plan of a track from above. */
export function drawTrackMap(track: Draft): HTMLCanvasElement {
  const scale = RESOLUTION / Math.max(track.size.w, track.size.h);
  const context = createPen(Math.ceil(track.size.w * scale), Math.ceil(track.size.h * scale));
  const paint = ({ x, y, w, h }: Rect, colour: string): void => {
    context.fillStyle = colour;
    // Whole pixels leave no seam between abutting rects, and nothing too thin to see.
    const left = Math.floor(x * scale);
    const top = Math.floor(y * scale);
    context.fillRect(
      left,
      top,
      Math.ceil((x + w) * scale) - left,
      Math.ceil((y + h) * scale) - top,
    );
  };
  paint({ x: 0, y: 0, ...track.size }, MAP_COLOURS.road);
  for (const surface of patchesOf(track)) paint(surface, MAP_COLOURS[surface.kind]);
  for (const gate of track.checkpoints) paint(gate, MAP_COLOURS.gate);
  for (const wall of blocksOf(track)) paint(wall, MAP_COLOURS.wall);
  return context.canvas;
}
