// Whether the shortest lap through the gates leaves most of the road out.

import { cornersOf, distance, distanceToSegment, type Point, type Rect } from '../sim/geometry.ts';
import { cos, sin } from '../sim/maths.ts';
import { RectIndex } from '../sim/rect-index.ts';
import type { CentreLine, Section } from '../sim/road.ts';
import { isStage, type Track } from '../sim/track.ts';
import { courseOf, hasRoadGates } from '../track/course.ts';
import { racedSections } from '../track/roads/curve.ts';
import { opensOntoRoad } from '../track/roads/sides.ts';
import { boundsOf } from './bounds.ts';
import { type Problem, warning } from './problem.ts';
import type { Regions } from './regions.ts';
import { pointSubject, squareRound } from './subjects.ts';

const KIND = 'road-skipped';
const FACT = 'The gates let most of the road be skipped';
/** Lattice nodes searched, or set aside, before the lap is left unmeasured. */
const MOST_WORK = 600_000;
/** Bytes of a field that take about as long to set aside as one node takes to search. */
const BYTES_PER_NODE = 400;
/** A lap that is shorter than this share of the way round an island goes under half-way and back. */
const SHORT_LAP = 0.8;
/** The share of the open ground's width and of its height that an infield spans. */
const INFIELD = 0.4;
const DIRECTIONS = Array.from({ length: 12 }, (_, i) => ({
  x: cos((Math.PI * i) / 12),
  y: sin((Math.PI * i) / 12),
}));

/** For a track of rects, whose road is taken to be the way round its infield, if it has one. */
export function skippedRing(track: Track, regions: Regions, home: Point): Problem[] {
  const region = regions.at(home);
  if (region === undefined) return [];
  const open = regions.boundsOf(region);
  const infields = regions.islands
    .map((walls) => ({ walls, area: boundsOf(walls) }))
    .filter(({ area }) => isInfield(area, open))
    .map(({ walls, area }) => ({ area, way: wayRound(walls.flatMap(cornersOf).map((p) => [p])) }));
  const [infield] = infields.sort((a, b) => b.way - a.way);
  if (!infield) return [];
  const enough = SHORT_LAP * infield.way;
  if (wayRound(track.checkpoints.map(cornersOf)) >= enough || !lapOf(track, home, enough))
    return [];
  const message = `${FACT}: a lap need not go round. Add a gate on the far side.`;
  return [warning(KIND, message, { area: infield.area })];
}

export function skippedRoad(track: Track, line: CentreLine, home: Point): Problem[] {
  const sections = racedSections(line);
  const lengthOf = (holds: (section: Section, i: number) => boolean): number =>
    sections.reduce(
      (sum, one, i) => sum + (holds(one, i) ? distance(one, sections[i + 1] ?? one) : 0),
      0,
    );
  // A road's own gates guard all of it but the parts that open onto each other.
  const merged = lengthOf(opensOntoRoad);
  if (hasRoadGates(track) && merged < line.length / 4) return [];
  const lap = lapOf(track, home, 2 * line.length);
  if (!lap) return [];
  const driven = drivenOf(sections, lap, track);
  if (lengthOf((_, i) => driven[i]) >= line.length / 2) return [];
  const skipped = sections.filter((_, i) => !driven[i]);
  const section = skipped[skipped.length >> 1];
  const { name, mark } = pointSubject(track, section, squareRound(section, section.edges[0]));
  const cure = hasRoadGates(track) ? 'Move the stretches that merge apart' : 'Add a gate there';
  return [warning(KIND, `${FACT}, such as the part near ${name}. ${cure}.`, mark)];
}

/** For each section, whether the piece after it is the nearest to a place of the lap, or joins two such. */
function drivenOf(sections: Section[], lap: Point[], { size }: Track): boolean[] {
  const reaches = sections.map((one, i) =>
    squareRound(one, Math.max(...one.walls) + distance(one, sections[i + 1] ?? one)),
  );
  const index = new RectIndex(reaches, size);
  const driven = sections.map(() => false);
  let previous = -1;
  for (const { x, y } of lap) {
    let [nearest, least] = [previous, Infinity];
    for (const i of index.found.subarray(0, index.near(x, y, x, y))) {
      const gap = distanceToSegment(sections[i], sections[i + 1] ?? sections[i], x, y);
      if (gap < least) [nearest, least] = [i, gap];
    }
    if (nearest < 0) continue;
    // On the inside of a bend, one step passes several pieces.
    const gone = Math.abs(sections[nearest].distance - (sections[previous]?.distance ?? Infinity));
    if (gone < reaches[nearest].w)
      driven.fill(true, Math.min(previous, nearest), Math.max(previous, nearest));
    driven[nearest] = true;
    previous = nearest;
  }
  return driven;
}

/** The places on a flying lap. Undefined if it is longer than `most` units, or cannot be measured. */
function lapOf(track: Track, home: Point, most: number): Point[] | undefined {
  const { route } = courseOf(track);
  const gates = [...track.checkpoints.keys()];
  const lap: Point[] = [];
  let [at, length, setAside] = [home, 0, 0];
  const wayTo = (gate: number): Point[] => {
    if (route.fields.work + setAside > MOST_WORK) return [];
    const way = route.wayTo(gate, at);
    setAside += route.fields.of(gate).bytes / BYTES_PER_NODE;
    return way;
  };
  if (!isStage(track)) at = wayTo(gates.length - 1).at(-1) ?? at;
  for (const gate of gates) {
    const way = wayTo(gate);
    for (const place of way) {
      length += distance(at, place);
      lap.push(place);
      at = place;
    }
    if (way.length === 0 || length > most) return undefined;
  }
  return lap;
}

/** No closed line that touches each of these shapes is shorter. By Cauchy, it is π times a mean width. */
function wayRound(shapes: Point[][]): number {
  const widths = DIRECTIONS.map((direction) => {
    let [low, high] = [Infinity, -Infinity];
    for (const corners of shapes) {
      const along = corners.map(({ x, y }) => x * direction.x + y * direction.y);
      low = Math.min(low, Math.max(...along));
      high = Math.max(high, Math.min(...along));
    }
    return Math.max(0, high - low);
  });
  return (Math.PI * widths.reduce((sum, width) => sum + width)) / widths.length;
}

function isInfield({ x, y, w, h }: Rect, open: Rect): boolean {
  const isInside = x > open.x && y > open.y && x + w < open.x + open.w && y + h < open.y + open.h;
  // A ring round one thin wall is a road too.
  const isRingRoad = Math.abs(open.w - w - (open.h - h)) < 0.25 * Math.max(w, h);
  const shares = [w / open.w, h / open.h];
  return isInside && (isRingRoad ? Math.max(...shares) : Math.min(...shares)) >= INFIELD;
}
