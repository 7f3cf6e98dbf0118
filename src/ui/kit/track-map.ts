import { type Draft, draftOf } from '../../formats/track-file.ts';
import { createPen, type Pen } from '../../render/kit/pen.ts';
import { blocksOf, patchesOf } from '../../render/scenery/layout.ts';
import { centreOf, type Rect, rectAlong } from '../../sim/geometry.ts';
import { toRadians } from '../../sim/maths.ts';
import { beside, centreLineOf } from '../../track/roads/curve.ts';

/** Pixels along the longer side: twice its place in the HUD, for dense screens. */
const RESOLUTION = 352;
/** The least that a road is wide, however large the ground. */
const ROAD_PIXELS = 7;

export const MAP_COLOURS = {
  road: '#2b323d',
  wall: '#667183',
  gate: '#43d9f0',
  gravel: '#8d7350',
  grass: '#4c7a42',
  ice: '#8fb9d4',
};

const PLAIN = { ground: MAP_COLOURS.road, tarmac: '#98a3b5', wall: MAP_COLOURS.wall };

/** Fills a rect in units, with so many pixels to each, and grown by a margin of pixels. */
export function paintRect(pen: Pen, rect: Rect, scale: number, colour: string, margin = 0): void {
  const { x, y } = centreOf(rect);
  const [w, h] = [rect.w * scale + 2 * margin, rect.h * scale + 2 * margin];
  pen.fillStyle = colour;
  pen.resetTransform();
  if (rect.angle) {
    pen.translate(x * scale, y * scale);
    pen.rotate(toRadians(rect.angle));
    pen.fillRect(-(w + 1) / 2, -(h + 1) / 2, w + 1, h + 1);
  } else {
    // Whole pixels leave no seam between abutting rects, and nothing too thin to see.
    const [left, top] = [rect.x * scale - margin, rect.y * scale - margin];
    const [right, bottom] = [Math.ceil(left + w), Math.ceil(top + h)];
    pen.fillRect(
      Math.floor(left),
      Math.floor(top),
      right - Math.floor(left),
      bottom - Math.floor(top),
    );
  }
}

/** A plan of a track from above. Roads are drawn from their curves, so even a tangle has one. */
export function drawTrackMap(track: Draft, colours = PLAIN): HTMLCanvasElement {
  const draft = draftOf(track);
  const scale = RESOLUTION / Math.max(draft.size.w, draft.size.h);
  const pen = createPen(Math.ceil(draft.size.w * scale), Math.ceil(draft.size.h * scale));
  const paint = (rect: Rect, colour: string): void => paintRect(pen, rect, scale, colour);
  paint({ x: 0, y: 0, ...draft.size }, colours.ground);
  const lines = draft.roads?.map((road, index) => centreLineOf(road, index === 0)) ?? [];
  pen.scale(scale, scale);
  pen.lineCap = 'round';
  for (const line of lines) {
    line?.sections.forEach((to, i, sections) => {
      const from = sections[Math.max(0, i - 1)];
      const { surface } = from.stretch;
      pen.strokeStyle = surface === 'tarmac' ? colours.tarmac : MAP_COLOURS[surface];
      pen.lineWidth = Math.max(ROAD_PIXELS / scale, 1.6 * from.edges[0]);
      pen.beginPath();
      for (const { x, y } of [from, to]) pen.lineTo(x, y);
      pen.stroke();
    });
  }
  const start = lines[0]?.sections.find(({ distance }) => distance === 0);
  if (start) {
    const across = Math.max(ROAD_PIXELS / scale, start.edges[0]);
    paint(rectAlong(beside(start, -across), beside(start, across), 3 / scale), '#fff');
  }
  for (const surface of patchesOf(draft)) paint(surface, MAP_COLOURS[surface.kind]);
  for (const gate of draft.checkpoints) paint(gate, MAP_COLOURS.gate);
  for (const wall of blocksOf(draft)) paint(wall, colours.wall);
  return pen.canvas;
}
