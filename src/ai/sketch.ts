import type { Course } from '../sim/course.ts';
import { distance, nearestIn, type Point } from '../sim/geometry.ts';
import { clamp } from '../sim/maths.ts';
import { isStage } from '../sim/track.ts';
import type { Walls } from '../sim/walls.ts';
import { SPACING } from '../track/lattice.ts';
import { openPartOf } from '../track/open-gate.ts';
import { coreOf, relax } from './elastic.ts';
import { Line } from './line.ts';

/** Swaps the route to a gate for a better way. */
type Improver = (course: Course, gate: number, way: Point[]) => Point[];

/** Nodes of a leg that is cut short, at least, so that it has a direction. */
const LEAST_NODES = 8;

/** The route through a run of gates, leg by leg, before it is smoothed into a line. */
export class Sketch {
  readonly legs: Point[][] = [];
  /** Units so far, and the nodes of route searched for them. */
  length = 0;
  effort = 0;
  /** Whether the last leg ran out of length on the way to its gate. */
  isCutShort = false;
  /** Whether it has come to a stage's finish, and ends in the run-out. */
  private isOpen = false;

  constructor(
    private readonly course: Course,
    private readonly start: Point,
    private readonly firstGate: number,
    private readonly longest: number,
  ) {}

  /** How many it reaches. */
  get gates(): number {
    return this.legs.length - Number(this.hasEnded);
  }

  /** Whether no leg can be added. */
  get hasEnded(): boolean {
    return this.isCutShort || this.isOpen;
  }

  /** Adds the route to the next gate, or a straight leg if there is none. */
  extend(improve?: Improver): void {
    const { course, legs } = this;
    const { route, track } = course;
    const gate = (this.firstGate + legs.length) % track.checkpoints.length;
    const previous = legs.at(-1) ?? [this.start];
    const { x, y } = previous[previous.length - 1];
    const most = Math.max(LEAST_NODES, Math.ceil((this.longest - this.length) / SPACING));
    // A gate's edge can be too near a wall to set out from; the node before it never is.
    const origin =
      route.distanceTo(gate, x, y) < Infinity ? { x, y } : (previous.at(-2) ?? { x, y });
    const way = route.wayTo(gate, origin, most);
    this.effort += route.effortTo(gate, origin);
    this.isCutShort = way.length === most;
    const points = [{ x, y }, ...(this.isCutShort ? way : (improve?.(course, gate, way) ?? way))];
    if (!this.isCutShort) points.push(this.entryTo(gate, points[points.length - 1]));
    legs.push(points);
    this.length += points.reduce((sum, to, i) => sum + distance(to, points[Math.max(i - 1, 0)]), 0);
    this.isOpen = !this.isCutShort && isStage(track) && gate === track.checkpoints.length - 1;
    if (this.isOpen)
      legs.push([points[points.length - 1], track.layout?.lines[0].sections.at(-2) as Point]);
  }

  toLine(obstacles: Walls, rounds: number, keepsRight: boolean): Line {
    const { course, legs } = this;
    const { checkpoints } = course.track;
    const gates = legs
      .slice(0, this.gates)
      .map((_, leg) =>
        openPartOf(course, checkpoints[(this.firstGate + leg) % checkpoints.length]),
      );
    const loose = legs.slice(this.gates).map((leg) => ({ ...leg[leg.length - 1], w: 0, h: 0 }));
    const polyline = relax(obstacles, legs, [...gates, ...loose], rounds, keepsRight);
    return new Line(
      course,
      { ...polyline, anchors: polyline.anchors.slice(0, gates.length) },
      gates,
      { isOpen: this.isOpen },
    );
  }

  private entryTo(gate: number, { x, y }: Point): Point {
    const { checkpoints, size } = this.course.track;
    const entry = nearestIn(coreOf(checkpoints[gate], 1), x, y, { x, y });
    // The end of a gate that lies off the ground would make a leg of any length.
    return {
      x: clamp(entry.x, 0, size.w),
      y: clamp(entry.y, 0, size.h),
    };
  }
}
