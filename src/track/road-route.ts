import type { Point } from '../sim/geometry.ts';
import { atan2 } from '../sim/maths.ts';
import { RectIndex } from '../sim/rect-index.ts';
import type { CentreLine } from '../sim/road.ts';
import type { Track } from '../sim/track.ts';
import { clearanceAt, type Walls } from '../sim/walls.ts';
import { RoadLegs, type RoadPlace } from './road-legs.ts';
import { Route } from './route.ts';

/** Units before a leg that are measured with it: they hold a grid, or a car that has spun. */
const BEHIND = 400;
/** Units ahead at which the road's direction is taken. */
const LEAD = 20;
/** Units between looks for added walls. */
const PROBE_STEP = 20;

/**
 * The route on a road that has its own gates. It goes by the centre line, which needs no search and
 * takes no turning at a crossing. The lattice answers for a car that has left its leg, and for the
 * heading on a leg with added walls. Recovery asks for headings, so saved drives depend on them.
 */
export class RoadRoute extends Route {
  readonly legs: RoadLegs;
  /** The walls that the track's maker added. */
  readonly obstacles: Walls;
  private readonly obstructed: boolean[] = [];

  constructor(
    walls: Walls,
    private readonly track: Track,
    line: CentreLine,
  ) {
    super(walls, track.size, track.checkpoints);
    this.legs = new RoadLegs(line, track.checkpoints);
    this.obstacles = new RectIndex(track.given?.walls ?? [], track.size);
  }

  override distanceTo(gate: number, x: number, y: number): number {
    if (this.isObstructed(gate)) return super.distanceTo(gate, x, y);
    const { along, gap, isOnRoad } = this.placeOn(gate, { x, y });
    const toGo = Math.abs(this.legs.toGate(gate) - along);
    if (isOnRoad) return toGo;
    // A point in a barrier has no way of its own.
    const round = super.distanceTo(gate, x, y);
    return round < Infinity ? Math.max(round, toGo + gap) : Infinity;
  }

  override headingTo(gate: number, from: Point, most?: number): number {
    const { along, isOnRoad } = this.placeOn(gate, from);
    if (!isOnRoad || this.isObstructed(gate)) return super.headingTo(gate, from, most);
    const { alongX, alongY } = this.legs.crossSectionAt(along + LEAD);
    return atan2(alongY, alongX);
  }

  /** Whether an added wall stands between the barriers on the way to a gate. */
  isObstructed(gate: number): boolean {
    this.obstructed[gate] ??= this.obstacles.rects.length > 0 && this.findsObstacle(gate);
    return this.obstructed[gate];
  }

  private findsObstacle(gate: number): boolean {
    const { legs, obstacles } = this;
    for (let along = legs.toGate(gate - 1); along < legs.toGate(gate); along += PROBE_STEP) {
      const { x, y, walls } = legs.crossSectionAt(along);
      const reach = Math.max(...walls);
      if (clearanceAt(obstacles, x, y, reach) < reach) return true;
    }
    return false;
  }

  private placeOn(gate: number, point: Point): RoadPlace {
    const { legs, track } = this;
    const [from, to] = [legs.toGate(gate - 1), legs.toGate(gate)];
    const onLeg = legs.placeOf(point, from, to);
    if (onLeg.isOnRoad) return onLeg;
    // On a small circuit, the road behind a leg soon comes round to its gate.
    const behind = Math.min(BEHIND, legs.line.length / track.checkpoints.length);
    const nearLeg = legs.placeOf(point, from - behind, to);
    if (nearLeg.isOnRoad || gate > 0 || legs.line.closed) return nearLeg;
    // The first gate is next for a car that has finished a stage, and a search for it would be long.
    const { length, sections } = legs.line;
    const atEnd = legs.placeOf(point, length - LEAD, sections[sections.length - 1].distance);
    return atEnd.isOnRoad ? atEnd : nearLeg;
  }
}
