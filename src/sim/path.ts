import type { Pose } from './car.ts';
import type { Point } from './geometry.ts';

export interface PathPoint extends Point {
  /** The share of the tick gone by, 0 to 1. */
  share: number;
}

/** The way that one car's centre really went in the current tick. Scratch, not state. */
export class Path {
  /** Reused from tick to tick; only the first `count` are current. */
  readonly points: PathPoint[] = [];
  count = 0;
  /** The heading before this tick's turn. */
  heading = 0;

  /** Starts afresh from a pose. After a jump, this keeps the gap out of the path. */
  begin(pose: Pose): void {
    this.count = 0;
    this.heading = pose.heading;
    this.add(pose, 0);
  }

  add({ x, y }: Point, share: number): void {
    if (this.count === this.points.length) this.points.push({ x, y, share });
    const point = this.points[this.count++];
    point.x = x;
    point.y = y;
    point.share = share;
  }
}
