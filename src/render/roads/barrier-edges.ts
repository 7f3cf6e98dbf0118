import { distance, type Point } from '../../sim/geometry.ts';
import { BARRIER } from '../../sim/road.ts';
import type { Edge } from '../scenery/layout.ts';

/** A barrier's face towards the road, piece by piece, mitred as its rects are. */
export function edgesAlong(barrier: readonly Point[]): Edge[] {
  const ways = barrier.slice(1).map((to, i) => {
    const length = distance(barrier[i], to);
    return { dx: (to.x - barrier[i].x) / length, dy: (to.y - barrier[i].y) / length, length };
  });
  const isRing = distance(barrier[0], barrier[ways.length]) === 0;
  const mitres = barrier.map((_, i) => {
    if (!isRing && i % ways.length === 0) return 0;
    const [a, b] = [ways[(i + ways.length - 1) % ways.length], ways[i % ways.length]];
    // The tangent of half the turn away from the road, up to a right angle's.
    const [sine, cosine] = [a.dy * b.dx - a.dx * b.dy, a.dx * b.dx + a.dy * b.dy];
    return cosine > 0 ? sine / (1 + cosine) : Math.sign(sine);
  });
  const half = BARRIER / 2;
  return ways.map(({ dx, dy, length }, i) => {
    const [start, end] = [mitres[i], mitres[i + 1]];
    return {
      x: barrier[i].x - half * (dy + dx * start),
      y: barrier[i].y + half * (dx - dy * start),
      dx,
      dy,
      length: length + half * (start + end),
      depth: BARRIER,
      start,
      end,
    };
  });
}
