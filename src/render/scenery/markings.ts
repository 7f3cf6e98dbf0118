import { guideLineOf } from '../../ai/guide-line.ts';
import { type Pose, poseOf } from '../../sim/car.ts';
import type { Course } from '../../sim/course.ts';
import { distance, distanceToRect, type Point, type Rect, type Size } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import { RectIndex } from '../../sim/rect-index.ts';
import { clearanceAt } from '../../sim/walls.ts';
import { startingGrid } from '../../track/starting-grid.ts';
import { CHARCOAL, WHITE } from '../kit/colour.ts';
import { AT_ORIGIN, type MeshBuilder, partOf } from '../kit/mesh-builder.ts';
import { clipped, hasArea } from './layout.ts';

/** Units. */
const CHEQUER = 6;
const ARROW_SPACING = 64;
const ARROW_ROOM = 15;
const LANE_OFFSET = 26;

const MAX_CHEQUERS = 24;
const ROAD_PAINT = 0xe9e4d8;

/** What is painted on a road that is raced round. */
export interface RaceMarkings {
  /** The way round, leg by leg, which tyres have darkened. */
  legs: Point[][];
  arrows: Pose[];
  grid: Pose[];
  finish: Rect;
}

export function raceMarkingsOf(course: Course): RaceMarkings {
  const { checkpoints, size } = course.track;
  const { legs } = guideLineOf(course);
  const finish = clipped(checkpoints[checkpoints.length - 1], size);
  const grid = startingGrid(course)
    .map(poseOf)
    .filter(({ x, y }) => distanceToRect(finish, x, y) > 12);
  const arrows = keepRight(legs.flatMap(arrowsAlong), size).filter(
    (arrow) =>
      clearanceAt(course.walls, arrow.x, arrow.y, ARROW_ROOM) >= ARROW_ROOM &&
      checkpoints.every((gate) => distanceToRect(gate, arrow.x, arrow.y) > ARROW_ROOM) &&
      grid.every((place) => distance(place, arrow) > 2 * ARROW_ROOM),
  );
  return { legs, arrows, grid, finish };
}

export function addMarkings(
  mesh: MeshBuilder,
  { arrows, grid, finish }: Omit<RaceMarkings, 'legs'>,
): void {
  for (const arrow of arrows) {
    mesh.placement = { ...AT_ORIGIN, ...arrow };
    for (const side of [-7, 7]) {
      mesh.face(
        [
          [7, 0, 0],
          [-2, 0, side],
          [-7, 0, side],
          [2, 0, 0],
        ],
        ROAD_PAINT,
      );
    }
  }
  for (const place of grid) {
    mesh.placement = { ...AT_ORIGIN, ...place };
    mesh.tile({ x: 13.5, y: -9, w: 1.4, h: 18 }, 0, ROAD_PAINT);
    for (const y of [-9, 8]) mesh.tile({ x: 3, y, w: 11, h: 1 }, 0, ROAD_PAINT);
  }
  mesh.placement = AT_ORIGIN;
  if (hasArea(finish)) addChequers(mesh, finish);
}

function addChequers(mesh: MeshBuilder, rect: Rect): void {
  const columns = clamp(Math.round(rect.w / CHEQUER), 1, MAX_CHEQUERS);
  const rows = clamp(Math.round(rect.h / CHEQUER), 1, MAX_CHEQUERS);
  const [w, h] = [rect.w / columns, rect.h / rows];
  mesh.tile(rect, 0, WHITE);
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2) {
      mesh.tile(partOf(rect, { x: rect.x + column * w, y: rect.y + row * h, w, h }), 0, CHARCOAL);
    }
  }
}

function arrowsAlong(leg: Point[]): Pose[] {
  const arrows: Pose[] = [];
  let sinceLast = ARROW_SPACING / 3;
  for (let i = 1; i < leg.length - 1; i++) {
    sinceLast += distance(leg[i - 1], leg[i]);
    if (sinceLast < ARROW_SPACING) continue;
    sinceLast = 0;
    const heading = Math.atan2(leg[i + 1].y - leg[i - 1].y, leg[i + 1].x - leg[i - 1].x);
    arrows.push({ x: leg[i].x, y: leg[i].y, heading });
  }
  return arrows;
}

/** Where the route comes back along the same road, each direction gets its own lane. */
function keepRight(arrows: Pose[], size: Size): Pose[] {
  const index = new RectIndex(
    arrows.map(({ x, y }) => ({ x, y, w: 0, h: 0 })),
    size,
  );
  return arrows.map((arrow) => {
    const [cos, sin] = [Math.cos(arrow.heading), Math.sin(arrow.heading)];
    const opposes = (other: Pose): boolean =>
      Math.cos(other.heading - arrow.heading) < -0.8 &&
      distance(arrow, other) < ARROW_SPACING &&
      Math.abs((other.y - arrow.y) * cos - (other.x - arrow.x) * sin) < ARROW_ROOM;
    const near = index.found.subarray(0, index.around(arrow, ARROW_SPACING));
    const isOpposed = near.some((other) => opposes(arrows[other]));
    const offset = isOpposed ? LANE_OFFSET : 0;
    return { ...arrow, x: arrow.x - sin * offset, y: arrow.y + cos * offset };
  });
}
