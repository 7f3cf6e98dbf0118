// What the map shows of a draft's roads.

import { InputError } from '../../formats/input-error.ts';
import { type Draft, withRoadsLaid } from '../../formats/track-file.ts';
import { distanceToSegment, type Point, type Rect } from '../../sim/geometry.ts';
import { toDegrees } from '../../sim/maths.ts';
import {
  BARRIER,
  type CentreLine,
  type Road,
  type RoadLayout,
  type Section,
} from '../../sim/road.ts';
import { beside, centreLineOf } from '../../track/roads/curve.ts';
import { gatesOf } from '../../track/roads/gates.ts';
import { runOffOf } from '../../track/roads/pieces.ts';

export interface RoadPlan extends RoadLayout {
  /** The automatic ones, whether or not the draft has its own. */
  gates: Rect[];
  start: Draft['start'];
}

/** Roads with more sections than this take too long to lay in full at each move of the pointer. */
const LIVE_SECTIONS = 400;
const NO_ROADS: Road[] = [];

const curves = new WeakMap<Road[], (CentreLine | undefined)[]>();
const plans = new WeakMap<Road[], RoadPlan>();

/** One for each road that has a shape, as wide as it asks to be, whatever is beside it. */
function curvesOf({ roads = NO_ROADS }: Draft): (CentreLine | undefined)[] {
  const lines = curves.get(roads) ?? roads.map(curveOf);
  curves.set(roads, lines);
  return lines;
}

function curveOf(road: Road, index: number): CentreLine | undefined {
  const line = centreLineOf(road, index === 0);
  for (const section of line?.sections ?? []) {
    for (const side of [0, 1])
      section.reaches[side] = section.walls[side] = section.edges[side] + runOffOf(section, side);
  }
  return line;
}

/** Roads that cannot be laid are sketched, and so are long ones in the middle of a drag. */
export function planOf(draft: Draft, isDragged = false): RoadPlan {
  const { roads = NO_ROADS } = draft;
  const known = plans.get(roads);
  if (known) return known;
  const sections = curvesOf(draft).reduce((sum, line) => sum + (line?.sections.length ?? 0), 0);
  if (isDragged && sections > LIVE_SECTIONS) return sketchOf(draft);
  const plan = laidPlanOf(draft) ?? sketchOf(draft);
  plans.set(roads, plan);
  return plan;
}

function laidPlanOf(draft: Draft): RoadPlan | undefined {
  try {
    const bare = { ...draft, start: undefined, checkpoints: [], walls: [], surfaces: [] };
    const { layout, checkpoints, start } = withRoadsLaid(bare);
    return layout && { ...layout, gates: checkpoints, start };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Its barriers run on through crossings and tight corners. */
export function sketchOf(draft: Draft): RoadPlan {
  const [raced] = curvesOf(draft);
  const lines = curvesOf(draft).filter((line) => line !== undefined);
  const barriers = lines.flatMap(({ sections }) =>
    [0, 1].map((side) =>
      sections.map((at) => beside(at, (2 * side - 1) * (at.walls[side] + BARRIER / 2))),
    ),
  );
  const first = raced?.sections.find(({ distance }) => distance === 0);
  const start = first && {
    x: first.x,
    y: first.y,
    heading: toDegrees(Math.atan2(first.alongY, first.alongX)),
  };
  return { lines, barriers, gates: raced ? gatesOf(raced) : [], start };
}

/** The sections from one point to the next, both included. A stage's last point begins none. */
export function stretchOf(draft: Draft, road: number, point: number): Section[] {
  const { sections = [], length = 0 } = curvesOf(draft)[road] ?? {};
  const begins = (section?: Section): boolean =>
    section?.point === point && section.distance >= 0 && section.distance < length;
  return sections.filter((section, i) => begins(section) || begins(sections[i - 1]));
}

export interface NearestPiece {
  road: number;
  /** The point that begins the stretch. */
  index: number;
  /** Units from the centre line. */
  gap: number;
  isOnRoad: boolean;
  section: Section;
}

/** The nearest piece of any road, leaving out a stage's run-up and run-out. */
export function nearestRoad(draft: Draft, { x, y }: Point): NearestPiece | undefined {
  let best: NearestPiece | undefined;
  curvesOf(draft).forEach((line, road) => {
    line?.sections.forEach((section, i, all) => {
      if (section.distance < 0 || section.distance >= line.length) return;
      const gap = distanceToSegment(section, all[i + 1], x, y);
      if (!best || gap < best.gap)
        best = { road, index: section.point, gap, isOnRoad: gap <= section.edges[0], section };
    });
  });
  return best;
}
