import type { Frame } from '../../race/frame.ts';
import type { Pen } from '../../render/kit/pen.ts';
import { ghostCss } from '../../render/paints.ts';
import type { Point } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';

/** On the minimap a ghost is a ring, where a car is solid. */
export function markGhosts({ ghost, namedGhosts }: Frame, markAt: (point: Point) => Pen): void {
  const mark = (point: Point, paint?: number): void => {
    const pen = markAt(point);
    pen.arc(0, 0, 3, 0, TAU);
    pen.fillStyle = '#12161d';
    pen.strokeStyle = ghostCss(paint);
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
  };
  if (ghost) mark(ghost);
  for (const { pose, paint, isOnTrack } of namedGhosts ?? []) if (isOnTrack) mark(pose, paint);
}
