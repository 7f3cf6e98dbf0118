import type { Pose } from './car.ts';
import type { Point } from './geometry.ts';

// A class, because V8 allocates on each write to a literal whose shape other data shares.
export class PathPoint implements Point {
  x = 0;
  y = 0;
  /** The share of the tick gone by, 0 to 1. */
  share = 0;
}

/** The way that one car's centre really went in the current tick. Scratch, not state. */
export class Path {
  /** Reused from tick to tick; only the first `count` are current. */
  readonly points = [new PathPoint()];
  count = 0;
  /** The heading before this tick's turn. */
  heading = 0;

  /** Starts afresh from a pose. After a jump, this keeps the gap out of the path. */
  begin(pose: Pose): void {
    this.count = 1;
    this.heading = pose.heading;
    this.points[0].x = pose.x;
    this.points[0].y = pose.y;
  }

  add({ x, y }: Point, share: number): void {
    if (this.count === this.points.length) this.points.push(new PathPoint());
    const point = this.points[this.count++];
    point.x = x;
    point.y = y;
    point.share = share;
  }
}
