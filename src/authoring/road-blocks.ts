// Where a wall or the ground's edge closes a road. The gates of a circuit that is closed in one place
// are all still in reach the other way round, so each doubtful leg is fenced off and tried alone.

import type { Draft } from '../formats/track-file.ts';
import { HALF_WIDTH } from '../sim/car.ts';
import { overlaps, type Point, type Rect, rectAlong } from '../sim/geometry.ts';
import { BARRIER, type CentreLine, type Section } from '../sim/road.ts';
import { clearanceAt, hasClearLine, indexWalls, type Walls } from '../sim/walls.ts';
import { hasRoadGates } from '../track/course.ts';
import { beside, racedSections } from '../track/roads/curve.ts';
import { isFolded, opensOntoRoad } from '../track/roads/sides.ts';
import { error, type Problem } from './problem.ts';
import { Regions } from './regions.ts';
import { pointSubject, squareRound } from './subjects.ts';

/** Units along the road from a fence to the place that is tried beside it, and to any wall. */
const PROBE = HALF_WIDTH + 3;
const FENCE_ROOM = PROBE + HALF_WIDTH + 1;

/** The part of a road from one fence to the next, and where something is on its centre line. */
interface Leg {
  from: Section;
  to: Section;
  obstructed: Section[];
}

export class RoadBlocks {
  /** What its maker placed, and the ground's edges. A road's own barriers never close it. */
  private readonly obstacles: Walls;
  private readonly sections: Section[];
  private readonly obstructed: Set<Section>;

  constructor(
    private readonly draft: Draft,
    private readonly line: CentreLine,
  ) {
    this.obstacles = indexWalls(draft.given?.walls ?? [], draft.size);
    this.sections = racedSections(line);
    const isObstructed = (from: Section, i: number): boolean =>
      !this.isOnGround(from) ||
      !hasClearLine(this.obstacles, from, this.sections[i + 1] ?? from, HALF_WIDTH);
    this.obstructed = new Set(this.sections.filter(isObstructed));
  }

  /** Whether a car can follow the centre line from end to end. */
  get isClear(): boolean {
    return this.obstructed.size === 0;
  }

  /** `walls` are all of the track's. */
  problems(walls: Walls): Problem[] {
    const { draft, line } = this;
    // Gates of the maker's own may lead round by another road, or turn back before an open one ends.
    const isAllRaced = hasRoadGates(draft) || (line.closed && draft.roads?.length === 1);
    const legs = isAllRaced && !this.isClear ? this.doubtfulLegs() : [];
    if (legs.length === 0) return [];
    const fences = legs.flatMap(({ from, to }) => [across(from, 1), across(to, 1)]);
    const regions = new Regions([...walls.rects, ...fences], draft.size);
    return legs.flatMap(({ from, to, obstructed }) => {
      const ends = [regions.at(ahead(from, PROBE)), regions.at(ahead(to, -PROBE))];
      return ends.includes(undefined) || ends[0] === ends[1] ? [] : this.problemAt(obstructed);
    });
  }

  private problemAt(obstructed: Section[]): Problem {
    const outside = obstructed.filter((section) => !this.isOnGround(section, HALF_WIDTH));
    const causes = outside.length > 0 ? outside : obstructed;
    const section = causes[causes.length >> 1];
    const area = squareRound(section, Math.max(...section.walls));
    const { name, mark } = pointSubject(this.draft, section, area);
    return outside.length > 0
      ? error('road-off-ground', `The road leaves the ground near ${name}.`, mark)
      : error('road-blocked', `A wall blocks the road near ${name}.`, mark);
  }

  private doubtfulLegs(): Leg[] {
    const { sections, line } = this;
    const first = sections.findIndex((section) => this.takesFence(section));
    if (first < 0) return [];
    const way = [...sections.slice(first), ...(line.closed ? sections.slice(0, first + 1) : [])];
    const legs: Leg[] = [];
    let [from] = way;
    let obstructed: Section[] = [];
    way.forEach((to, i) => {
      const gone = (to.distance - from.distance + line.length) % line.length;
      if (i > 0 && (to === way[0] || (gone > 2 * FENCE_ROOM && this.takesFence(to)))) {
        if (obstructed.length > 0) legs.push({ from, to, obstructed });
        [from, obstructed] = [to, []];
      }
      if (this.obstructed.has(to)) obstructed.push(to);
    });
    return legs;
  }

  /** Whether the road here is one open lane, between barriers of its own. */
  private takesFence(section: Section): boolean {
    const { x, y, walls } = section;
    if (opensOntoRoad(section) || isFolded(section)) return false;
    const { obstacles, draft } = this;
    if (!this.isOnGround(section) || clearanceAt(obstacles, x, y, FENCE_ROOM) < FENCE_ROOM)
      return false;
    const room = across(section, 2 * FENCE_ROOM);
    const count = obstacles.around(section, Math.ceil(Math.max(...walls)) + 2 * FENCE_ROOM);
    const ground = { x: 0, y: 0, ...draft.size };
    return !obstacles.found.subarray(0, count).some((index) => {
      const wall = obstacles.rects[index];
      return overlaps(wall, ground) && overlaps(wall, room);
    });
  }

  private isOnGround({ x, y }: Point, margin = 0): boolean {
    const { w, h } = this.draft.size;
    return Math.min(x, y, w - x, h - y) >= margin;
  }
}

/** From barrier to barrier. */
function across(section: Section, depth: number): Rect {
  const [left, right] = section.walls.map((reach) => reach + BARRIER / 2);
  return rectAlong(beside(section, -left), beside(section, right), depth);
}

function ahead({ x, y, alongX, alongY }: Section, units: number): Point {
  return { x: x + alongX * units, y: y + alongY * units };
}
