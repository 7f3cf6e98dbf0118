import type { Rect } from '../../sim/geometry.ts';
import { atan2, toDegrees } from '../../sim/maths.ts';
import type { Road, RoadLayout, Section } from '../../sim/road.ts';
import type { Start, Surface } from '../../sim/track.ts';
import { barriersOf, wallsAlong } from './barriers.ts';
import { centreLineOf } from './curve.ts';
import { gatesOf } from './gates.ts';
import { piecesOf, TooTangled } from './pieces.ts';
import { shareOutRoom } from './sides.ts';
import { surfacesOf } from './surfaces.ts';

/** What roads give a track. The gates and the start are those of the first. */
export interface LaidRoads {
  layout: RoadLayout;
  walls: Rect[];
  surfaces: Surface[];
  checkpoints: Rect[];
  start: Start;
}

/** Over all roads. A circuit of 25,000 units has about 1,200. */
const MOST_SECTIONS = 12_000;

/** Turns roads into rects. Undefined while the first has too few points; throws `TooTangled`. */
export function layRoads(roads: readonly Road[]): LaidRoads | undefined {
  const all = roads.map((road, index) => centreLineOf(road, index === 0));
  const [raced] = all;
  if (!raced) return undefined;
  const lines = all.filter((line) => line !== undefined);
  if (lines.reduce((sum, { sections }) => sum + sections.length, 0) > MOST_SECTIONS)
    throw new TooTangled('are too long, or have too many bends');
  const pieces = piecesOf(lines);
  shareOutRoom(lines, pieces);
  const barriers = barriersOf(lines, pieces);
  const { x, y, alongX, alongY } = raced.sections.find(({ distance }) => distance === 0) as Section;
  return {
    layout: { lines, barriers },
    walls: barriers.flatMap(wallsAlong),
    surfaces: surfacesOf(pieces),
    checkpoints: gatesOf(raced),
    start: { x, y, heading: toDegrees(atan2(alongY, alongX)) + 0 },
  };
}
