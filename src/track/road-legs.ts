import { axisOf, centreOf, distanceToRect, type Point, type Rect } from '../sim/geometry.ts';
import { clamp, length, lerp } from '../sim/maths.ts';
import type { CentreLine, Section } from '../sim/road.ts';

/** A point as the road sees it. */
export interface RoadPlace {
  /** Units along the road, and from its centre line. */
  along: number;
  gap: number;
  /** Whether it lies between the barriers there. */
  isOnRoad: boolean;
}

/** A line across the road, between two of its sections. */
export type CrossSection = Pick<Section, 'x' | 'y' | 'alongX' | 'alongY' | 'edges' | 'walls'>;

/** The raced road, measured from its start. On a circuit, distances run on from lap to lap. */
export class RoadLegs {
  /** Units from the start to each gate of the first lap. */
  private readonly reached: number[] = [];

  /** `gates` are those that the road was laid with. */
  constructor(
    readonly line: CentreLine,
    gates: readonly Rect[],
  ) {
    let piece = this.pieceAt(0);
    for (const gate of gates) {
      // Only a road too small to drive has a gate that its centre line does not go through.
      const last = piece + line.sections.length;
      while (piece < last && this.shareTo(gate, piece) < 0) piece++;
      this.reached.push(this.distanceAt(piece, Math.max(0, this.shareTo(gate, piece))));
    }
  }

  /** Units from the start to where a car passes its gate of this number, counted over all laps. */
  toGate(gate: number): number {
    const { reached, line } = this;
    if (gate < 0) return 0;
    return reached[gate % reached.length] + Math.floor(gate / reached.length) * line.length;
  }

  /** Past a stage's ends, it is the end. */
  crossSectionAt(along: number): CrossSection {
    const piece = this.pieceAt(along);
    const [a, b] = this.endsOf(piece);
    const share = clamp((along - this.distanceAt(piece, 0)) / (b.distance - a.distance || 1), 0, 1);
    const [dx, dy] = [lerp(a.alongX, b.alongX, share), lerp(a.alongY, b.alongY, share)];
    return {
      x: lerp(a.x, b.x, share),
      y: lerp(a.y, b.y, share),
      alongX: dx / length(dx, dy),
      alongY: dy / length(dx, dy),
      edges: [lerp(a.edges[0], b.edges[0], share), lerp(a.edges[1], b.edges[1], share)],
      walls: [lerp(a.walls[0], b.walls[0], share), lerp(a.walls[1], b.walls[1], share)],
    };
  }

  /** The nearest place on the road between two distances, so that no other stretch is taken for it. */
  placeOf({ x, y }: Point, from: number, to: number): RoadPlace {
    let [nearest, least, nearestShare] = [0, Infinity, 0];
    for (let piece = this.pieceAt(from), last = this.pieceAt(to); piece <= last; piece++) {
      const index = this.indexOf(piece);
      const a = this.line.sections[index];
      const b = this.line.sections[index + 1];
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const gap = length(a.x + dx * share - x, a.y + dy * share - y);
      if (gap >= least) continue;
      nearest = piece;
      least = gap;
      nearestShare = share;
    }
    const [a, b] = this.endsOf(nearest);
    // By the sections' own lines, the distance runs on evenly round the outside of a joint.
    const past = (x - a.x) * a.alongX + (y - a.y) * a.alongY;
    const short = (b.x - x) * b.alongX + (b.y - y) * b.alongY;
    const share = past + short > 0 ? clamp(past / (past + short), -1, 2) : nearestShare;
    const side = Number((y - a.y) * a.alongX > (x - a.x) * a.alongY);
    const along = this.distanceAt(nearest, share);
    const isOnRoad = least <= Math.max(a.walls[side], b.walls[side]) && along >= from;
    return { along, gap: least, isOnRoad };
  }

  /** Where a piece goes forwards through the middle of a gate, from 0 to 1; −1 if it does not. */
  private shareTo(gate: Rect, piece: number): number {
    const [a, b] = this.endsOf(piece);
    const [centre, axis] = [centreOf(gate), axisOf(gate)];
    const [before, after] = [a, b].map(
      ({ x, y }) => (x - centre.x) * axis.x + (y - centre.y) * axis.y,
    );
    if (before > 0 || after <= 0) return -1;
    const share = before / (before - after);
    return distanceToRect(gate, lerp(a.x, b.x, share), lerp(a.y, b.y, share)) > 0 ? -1 : share;
  }

  /** Pieces are numbered on from lap to lap, too. */
  private pieceAt(along: number): number {
    const { sections, closed, length: lap } = this.line;
    const laps = closed ? Math.floor(along / lap) : 0;
    let [low, high] = [0, sections.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (sections[middle].distance <= along - laps * lap) low = middle;
      else high = middle;
    }
    return low + laps * (sections.length - 1);
  }

  private indexOf(piece: number): number {
    const pieces = this.line.sections.length - 1;
    return piece - pieces * Math.floor(piece / pieces);
  }

  private endsOf(piece: number): [Section, Section] {
    const index = this.indexOf(piece);
    return [this.line.sections[index], this.line.sections[index + 1]];
  }

  private distanceAt(piece: number, share: number): number {
    const [a, b] = this.endsOf(piece);
    const laps = Math.floor(piece / (this.line.sections.length - 1));
    return laps * this.line.length + lerp(a.distance, b.distance, share);
  }
}
