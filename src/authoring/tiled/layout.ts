// Turns a map's pieces into the fields of a track file.

import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { ROAD_WIDTHS, RUN_OFFS, roadToJson } from '../../formats/road-file.ts';
import type { Rect } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import { groupedByLayer } from './assign-roles.ts';
import { roadOfCurve } from './curves.ts';
import type { Ground } from './ground.ts';
import { guidedRoad } from './guided-road.ts';
import { asNumber } from './map.ts';
import { headingOf, type Piece, type Pieces } from './pieces.ts';
import type { Remarks, Report } from './remarks.ts';
import { filling, rectRound, wallsOn } from './shapes.ts';

/** For a road that is laid from waypoints or lines. */
export interface RoadOptions {
  /** Units. */
  width?: number;
  reverse?: boolean;
}

/** Units: the side of a gate that was drawn as a point, and the depth of one drawn as a line. */
const POINT_GATE = 60;
const LINE_GATE = 20;
/** Lines across a road that are enough to give its shape. */
const FEWEST_LINES = 4;

/** The same pieces in units, less those that are out of a track's range. */
export function onGround(pieces: Pieces, ground: Ground, skipped: Remarks): Pieces {
  const placed = (all: Piece[]): Piece[] =>
    all.flatMap((piece) => {
      const rect = ground.place(piece.rect);
      const line = piece.line
        ?.map((point) => ground.place({ ...point, w: 0, h: 0 }))
        .map(({ x, y }) => ({ x, y }));
      const reach = line ? LIMITS.coordinate / 4 : LIMITS.coordinate;
      const inReach = Object.values(rect).every((value) => Math.abs(value) <= reach);
      if (!inReach) skipped.addObject('too large, or too far from the ground', piece.object);
      return inReach ? { ...piece, rect, line } : [];
    });
  const { walls, gates, surfaces, curves, guides, start } = pieces;
  return {
    walls: placed(walls),
    gates: placed(gates),
    surfaces: placed(surfaces),
    curves: placed(curves),
    guides: placed(guides),
    start: start && placed([start])[0],
  };
}

/** The track as it is drawn. Without gates, any lines across the road serve as them. */
export function drawnLayout(pieces: Pieces, ground: Ground, report: Report): object {
  const { start, curves, guides } = pieces;
  const { notes, skipped } = report;
  const needsGates = pieces.gates.length < 2 && curves.length === 0;
  const marks = needsGates ? marksAmong(guides) : [];
  const used = new Set(marks);
  for (const guide of guides) {
    if (used.has(guide))
      notes.addObject('taken as gates, since no road could be laid', guide.object);
    else skipped.addObject('no road could be laid along it', guide.object);
  }
  const toUnits = (field: 'width' | 'runOff', pixels: number): number => {
    const { min, max } = field === 'width' ? ROAD_WIDTHS : RUN_OFFS;
    return clamp(ground.toUnits(pixels), min, max);
  };
  const gates = [
    ...(pieces.gates.length > 0 ? marks : [...marks.slice(1), ...marks.slice(0, 1)]),
    ...pieces.gates,
  ];
  return {
    ...sceneryOf(pieces),
    roads: curves.map(({ object, line = [] }) => roadOfCurve(object, line, toUnits, notes)),
    start: start && { x: start.rect.x, y: start.rect.y, heading: headingOf(start.object, notes) },
    checkpoints: withinLimit(
      'checkpoints',
      gates.map((gate) => gateOf(gate, notes)),
    ),
  };
}

/** The track with a road along its waypoints or through its lines, if it has them. */
export function guidedLayout(
  pieces: Pieces,
  ground: Ground,
  options: RoadOptions,
  { notes, skipped }: Report,
): object | undefined {
  const { guides, gates, curves, walls, start } = pieces;
  const areLines = gates.length >= FEWEST_LINES && gates.every(({ line }) => line?.length === 2);
  if (curves.length > 0 || (guides.length === 0 && !(areLines && walls.length === 0)))
    return undefined;
  const paths = guides.filter(isPath);
  const [path] = paths.sort((a, b) => b.rect.w + b.rect.h - (a.rect.w + a.rect.h));
  // Of waypoints and lines across the road, the waypoints show better where it runs.
  const layers = [...groupedByLayer(guides.filter((guide) => !isPath(guide))).values()];
  const [dots] = layers.filter(([{ line }]) => !line).sort((a, b) => b.length - a.length);
  const [lines] = layers.filter(([{ line }]) => line).sort((a, b) => b.length - a.length);
  const sections =
    layers.length > 1 && layers.every(({ length }) => length === 1) ? layers.flat() : lines;
  const followed = path ? [path] : (dots ?? sections ?? gates);
  const marks = sections ?? gates;
  const property = (key: string): unknown =>
    followed[0].object.properties.get(key) ?? followed[0].object.layer.properties.get(key);
  const stated = asNumber(property('width'));
  const width = options.width ?? (typeof stated === 'number' ? ground.toUnits(stated) : undefined);
  const isClosed = path?.object.shape === 'polygon' ? true : property('closed');
  const finish = sections ? sections[0] : gates.at(-1);
  const road = guidedRoad({
    path: path?.line,
    marks: (path ? marks : followed).map((mark) =>
      mark.line || path ? shapeOf(mark) : dotOf(mark),
    ),
    start: start?.rect ?? (finish && shapeOf(finish)),
    closed: isClosed === undefined ? undefined : String(isClosed) === 'true',
    width: width === undefined ? undefined : clamp(width, ROAD_WIDTHS.min, ROAD_WIDTHS.max),
    reverse: options.reverse,
  });
  if (!road) return undefined;
  const kind = `${road.closed ? 'circuit' : 'stage'} of ${road.points.length} points`;
  const used = new Set([...followed, ...marks]);
  const sources = new Set([...used].map(({ object }) => object.layer));
  for (const layer of sources)
    notes.addLayer(`a ${kind}, with its own gates and start, was laid from`, layer);
  for (const piece of [...guides, ...gates])
    if (!used.has(piece)) skipped.addObject('not needed for the road', piece.object);
  return { ...sceneryOf(pieces), roads: [roadToJson(road)] };
}

function isPath({ line }: Piece): boolean {
  return line !== undefined && line.length > 2;
}

function marksAmong(guides: Piece[]): Piece[] {
  const marks = guides.filter((guide) => !isPath(guide));
  const lines = marks.filter(({ line }) => line);
  const best = lines.length > 1 ? lines : marks;
  return best.length > 1 && best.length < LIMITS.checkpoints ? best : [];
}

function shapeOf({ rect, line }: Piece): Rect {
  return line ? rectRound(line) : rect;
}

/** A waypoint may be drawn as a small box or circle, whose size says nothing of the road's. */
function dotOf({ rect }: Piece): Rect {
  const isAcross = Math.max(rect.w, rect.h) > 2 * Math.min(rect.w, rect.h);
  return isAcross ? rect : { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2, w: 0, h: 0 };
}

function sceneryOf({ walls, surfaces }: Pieces): object {
  const polygons = withinLimit('surfaces', surfaces).filter(({ line }) => line).length;
  const share = Math.floor((LIMITS.surfaces - surfaces.length) / polygons) + 1;
  const wallsOf = ({ rect, line, object }: Piece): Rect[] =>
    line ? wallsOn(line, object.shape === 'polygon') : [rect];
  const surfacesOf = ({ rect, line, role }: Piece): Rect[] =>
    (line ? filling(line, share) : [rect]).map((strip) => ({ ...strip, kind: role }));
  return {
    walls: withinLimit('walls', walls.flatMap(wallsOf)),
    surfaces: withinLimit('surfaces', surfaces.flatMap(surfacesOf)),
  };
}

/** Leaving some out would make a different track, so too many is a refusal. */
function withinLimit<T>(field: 'walls' | 'checkpoints' | 'surfaces', all: T[]): T[] {
  if (all.length <= LIMITS[field]) return all;
  throw new InputError(field, `the map has ${all.length}, and the limit is ${LIMITS[field]}`);
}

/** Skipping a gate without area would change the route, so it is given some about its centre. */
function gateOf(piece: Piece, notes: Remarks): Rect {
  const rect = shapeOf(piece);
  const { x, y, w, h } = rect;
  if (w > 0 && h > 0) return rect;
  const side = w > 0 || h > 0 ? LINE_GATE : POINT_GATE;
  notes.addObject(`gates without a width or a height were given ${side} units`, piece.object);
  return { ...rect, x: w ? x : x - side / 2, y: h ? y : y - side / 2, w: w || side, h: h || side };
}
