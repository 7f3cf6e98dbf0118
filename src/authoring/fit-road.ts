// Finds a road with few points that keeps close to a line: a stroke, an outline or a list of waypoints.

import { LIMITS } from '../formats/limits.ts';
import { PLAIN_ROAD } from '../formats/road-file.ts';
import { distance, distanceToSegment, type Point } from '../sim/geometry.ts';
import type { Road, Section } from '../sim/road.ts';
import { centreLineOf } from '../track/roads/curve.ts';

export interface Fit {
  closed: boolean;
  /** Units by which the road may stray from the line. */
  tolerance: number;
  /** For places that have no width of their own. */
  width: number;
}

/** `line` should have a place every few units. The road begins at its first, and has whole numbers. */
export function fitRoad(line: readonly (Point & { width?: number })[], fit: Fit): Road {
  const { closed, tolerance } = fit;
  const roadThrough = (chosen: number[]): Road => ({
    closed,
    points: chosen.map((index) => {
      const { x, y, width = fit.width } = line[index];
      return { ...PLAIN_ROAD, x: Math.round(x), y: Math.round(y), width: Math.round(width) };
    }),
  });
  const shares = closed ? [0, 1 / 3, 2 / 3] : [0, 1];
  let chosen = shares.map((share) => Math.round(share * (line.length - 1)));
  for (;;) {
    const sections = centreLineOf(roadThrough(chosen), false)?.sections ?? [];
    const strays = chosen.map((from, span) =>
      furthest(
        line,
        from,
        chosen[span + 1] ?? (closed ? line.length : from),
        spanOf(sections, span),
      ),
    );
    // A new point reshapes the spans beside its own, so those wait for the next round.
    const added = strays.filter(
      ({ gap }, span) =>
        gap > tolerance &&
        gap >= (strays[span - 1]?.gap ?? 0) &&
        gap >= (strays[span + 1]?.gap ?? 0),
    );
    if (added.length === 0 || chosen.length + added.length > LIMITS.roadPoints)
      return roadThrough(chosen);
    chosen = [...chosen, ...added.map(({ index }) => index)].sort((a, b) => a - b);
  }
}

function spanOf(sections: Section[], span: number): Section[] {
  return sections.filter(({ point }, i) => point === span || sections[i - 1]?.point === span);
}

/** The place between two of a line's that is furthest from a piece of road. */
function furthest(
  line: readonly Point[],
  from: number,
  to: number,
  road: Section[],
): { index: number; gap: number } {
  const worst = { index: from, gap: 0 };
  for (let index = from + 1; index < to; index++) {
    const { x, y } = line[index];
    let gap = distance(line[from], line[index]);
    for (let i = 1; i < road.length; i++)
      gap = Math.min(gap, distanceToSegment(road[i - 1], road[i], x, y));
    if (gap > worst.gap) Object.assign(worst, { index, gap });
  }
  return worst;
}
