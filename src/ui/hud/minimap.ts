import type { Rect } from '../../sim/geometry.ts';
import type { SurfaceKind, Track } from '../../sim/track.ts';
import { paintCss } from '../../view/paints.ts';
import { h, onChange } from '../dom.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

/** Pixels along the longer side: twice its place in the HUD, for dense screens. */
const RESOLUTION = 352;

const ROAD = '#2b323d';
const WALL = '#667183';
const GATE = '#43d9f0';
const SURFACE_COLOURS: Record<SurfaceKind, string> = {
  gravel: '#8d7350',
  grass: '#4c7a42',
  ice: '#8fb9d4',
};

/** A plan of a track from above. */
export function drawPlan(track: Track): HTMLCanvasElement {
  const scale = RESOLUTION / Math.max(track.size.w, track.size.h);
  const width = Math.ceil(track.size.w * scale);
  const canvas = h('canvas', { width, height: Math.ceil(track.size.h * scale) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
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
  paint({ x: 0, y: 0, ...track.size }, ROAD);
  for (const surface of track.surfaces) paint(surface, SURFACE_COLOURS[surface.kind]);
  for (const gate of track.checkpoints) paint(gate, GATE);
  for (const wall of track.walls) paint(wall, WALL);
  return canvas;
}

/** The plan is drawn once; the cars and the next gate are elements that move over it. */
export function minimap(subject: Subject): Widget {
  const { frame, world } = subject.showing;
  const { size, checkpoints } = world.course.track;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const nextGate = h('i', { class: 'next-gate' });
  const dots = frame.poses.map((_, car) =>
    h('i', {
      class: car === subject.index ? 'car own' : 'car',
      style: `--paint: ${paintCss(car)}`,
    }),
  );
  const style = `--aspect: ${size.w / size.h}`;
  const map = h(
    'div',
    { class: 'minimap', role: 'img', 'aria-label': 'Map of the track', style },
    drawPlan(world.course.track),
    checkpoints.length > 0 && nextGate,
    ...dots,
  );

  const markGate = onChange((gate: Rect | undefined) => {
    if (!gate) return;
    nextGate.style.left = percent(gate.x / size.w);
    nextGate.style.top = percent(gate.y / size.h);
    nextGate.style.width = percent(gate.w / size.w);
    nextGate.style.height = percent(gate.h / size.h);
  });
  const placeCars = onChange(() => {
    frame.poses.forEach(({ x, y, heading }, car) => {
      dots[car].style.translate = `${percent(x / size.w)} ${percent(y / size.h)}`;
      dots[car].style.setProperty('--heading', `${heading.toFixed(2)}rad`);
    });
  });
  const update = (): void => {
    markGate(checkpoints[carOf(subject).checkpoint]);
    // At this scale, 30 moves a second look continuous.
    placeCars(world.state.tick >> 2);
  };
  return { element: h('div', { class: 'map-frame' }, map), update };
}
