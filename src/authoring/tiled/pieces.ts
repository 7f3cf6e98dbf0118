// Picks out the objects that a track can use. Everything here is in the map's pixels.

import type { Point, Rect } from '../../sim/geometry.ts';
import { SURFACES } from '../../sim/track.ts';
import { boundsOf } from '../bounds.ts';
import { groupedByLayer, type ObjectWithRole } from './assign-roles.ts';
import { asNumber, type MapObject } from './map.ts';
import type { Remarks, Report } from './remarks.ts';
import { hasOwnRole, isCurve, numberOf, type Role } from './roles.ts';
import { middleOf, rectOf, verticesOf } from './shapes.ts';

export interface Piece extends ObjectWithRole {
  /** Without width or height for a start, and perhaps for a gate. For a line, its bounds. */
  rect: Rect;
  /** The vertices of a polyline or a polygon. */
  line?: Point[];
}

export interface Pieces {
  walls: Piece[];
  /** In driving order. */
  gates: Piece[];
  surfaces: Piece[];
  /** Whole roads, as an exported map has them. */
  curves: Piece[];
  /** Waypoints and lines across the road, in order. */
  guides: Piece[];
  start?: Piece;
}

const HEADING_PROPERTIES = ['heading', 'angle', 'direction', 'rotation'];

export function piecesOf(objects: ObjectWithRole[], report: Report): Pieces {
  const all = objects.flatMap((one) => pieceOf(one, report) ?? []);
  const having = (wanted: Role): Piece[] => all.filter(({ role }) => role === wanted);
  // A start line is a poor stand-in for the car's own place.
  const [start, ...spares] = byNumber(having('start')).sort(
    (a, b) => Number(a.object.vertices.length > 0) - Number(b.object.vertices.length > 0),
  );
  for (const { object } of spares) report.skipped.addObject('a start after the first', object);
  const gates = having('gate');
  // A lone "lap" box beside a layer of "cp" is where a lap ends.
  const lapBoxes = [...groupedByLayer(gates)].flatMap(([{ name }, members], _, layers) =>
    layers.length > 1 && members.length === 1 && members[0].by === 'guess' && /lap/i.test(name)
      ? members
      : [],
  );
  const finishes = new Set([...lapBoxes, ...having('finish')]);
  return {
    walls: having('wall'),
    gates: orderGates(
      gates.filter((gate) => !finishes.has(gate)),
      [...finishes],
      report.notes,
    ),
    surfaces: all.filter(({ role }) => role in SURFACES),
    curves: having('road').filter(({ object }) => isCurve(object)),
    guides: byNumber(having('road').filter(({ object }) => !isCurve(object))),
    start,
  };
}

/** Degrees. Every object has a rotation of 0 until it is turned, so that says nothing. */
export function headingOf(start: MapObject, notes: Remarks): number | undefined {
  const key = HEADING_PROPERTIES.find((each) => start.properties.has(each));
  const heading = key && asNumber(start.properties.get(key));
  if (Number.isFinite(heading)) return heading as number;
  if (key) notes.addObject(`the ${key} is ignored, as it is not a number of degrees`, start);
  return start.rotation || undefined;
}

function pieceOf(assigned: ObjectWithRole, { skipped, notes }: Report): Piece | undefined {
  const { object, role } = assigned;
  const fault = faultOf(assigned);
  if (fault) {
    skipped.addObject(fault, object);
    return undefined;
  }
  // People hide a layer of walls to see the artwork under it, not to take the walls away.
  if (object.hidden && role !== 'road') notes.addObject('hidden in Tiled, but imported', object);
  const line = object.shape.startsWith('poly') ? verticesOf(object) : undefined;
  const rect = line?.length ? boundsOf(line) : rectOf(object);
  if (role !== 'start') return { ...assigned, rect, line };
  const middle = line ? { x: rect.x + rect.w / 2, y: rect.y + rect.h / 2 } : middleOf(object);
  return { ...assigned, rect: { ...middle, w: 0, h: 0 } };
}

function faultOf({ object, role, by }: ObjectWithRole): string | undefined {
  const { shape, w, h, vertices } = object;
  const needsArea = role === 'wall' || role in SURFACES;
  if (shape === 'text') return 'text, not a rectangle';
  if (shape.startsWith('poly')) {
    const fewest = isCurve(object) ? 0 : role in SURFACES ? 3 : 2;
    return vertices.length < fewest ? `${shape} with too few points` : undefined;
  }
  if (!needsArea) return undefined;
  // A picture's box is seldom its shape, so a tile is solid only if someone has said so.
  if (shape === 'gid' && by !== 'choice' && !hasOwnRole(object)) return 'tile, not a rectangle';
  if (shape !== 'rectangle' && shape !== 'gid') return `${shape}, not a rectangle`;
  return w !== 0 && h !== 0 ? undefined : 'no width or no height';
}

/** Those without a number come last, and ties stay in the file's order. */
function byNumber(pieces: Piece[]): Piece[] {
  return pieces
    .map((piece) => ({ piece, number: numberOf(piece.object) ?? Number.MAX_VALUE }))
    .sort((a, b) => a.number - b.number)
    .map(({ piece }) => piece);
}

function orderGates(gates: Piece[], finishes: Piece[], notes: Remarks): Piece[] {
  const ordered = byNumber(gates);
  const numbers = ordered.map(({ object }) => numberOf(object));
  ordered.forEach(({ object }, index) => {
    if (numbers[index] === undefined) {
      notes.addObject("gates without a number follow any with one, in the file's order", object);
    } else if (numbers[index] === numbers[index - 1] || numbers[index] === numbers[index + 1]) {
      notes.addObject("gates that share a number are in the file's order", object);
    }
  });
  return [...ordered, ...byNumber(finishes)];
}
