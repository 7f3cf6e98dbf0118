// Picks out the objects that a track can use. Everything here is in the map's pixels.

import type { Point, Rect } from '../../sim/geometry.ts';
import { cos, sin, toRadians } from '../../sim/maths.ts';
import { asNumber, type MapObject, type Shape, type TiledMap } from './map.ts';
import { quoted, type Remarks } from './remarks.ts';
import { numberOf, type Role, roleOf } from './roles.ts';

export interface Piece {
  object: MapObject;
  role: Role;
  /** Without width or height for a start, and perhaps for a gate. */
  rect: Rect;
}

export interface Pieces {
  walls: Piece[];
  /** In driving order. */
  gates: Piece[];
  surfaces: Piece[];
  start?: Piece;
}

export interface Report {
  skipped: Remarks;
  notes: Remarks;
}

const UNREAD_LAYERS = new Map([
  ['tilelayer', 'tile layer (only object layers are read)'],
  ['imagelayer', 'image layer (only object layers are read)'],
]);
/** Those whose centre is known, which is all that a start needs. */
const START_SHAPES: Shape[] = ['rectangle', 'point', 'ellipse', 'capsule', 'gid'];
const HEADING_PROPERTIES = ['heading', 'angle', 'direction', 'rotation'];
/** Degrees: turning an object by hand in Tiled can leave it a hair off square. */
const SQUARE_WITHIN = 0.001;

export function piecesOf(map: TiledMap, report: Report): Pieces {
  for (const { type, name } of map.layers) {
    const remark = UNREAD_LAYERS.get(type);
    if (remark) report.skipped.add(remark, quoted(name) || 'one without a name');
  }
  const all = map.objects.flatMap((object) => pieceOf(object, report) ?? []);
  const having = (...roles: Role[]): Piece[] => all.filter(({ role }) => roles.includes(role));
  const [start, ...spares] = byNumber(having('start'));
  for (const { object } of spares) report.skipped.addObject('a start after the first', object);
  return {
    walls: having('wall'),
    gates: orderGates(having('gate'), having('finish'), report.notes),
    surfaces: all.filter(({ role }) => !['wall', 'gate', 'finish', 'start'].includes(role)),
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

function pieceOf(object: MapObject, { skipped, notes }: Report): Piece | undefined {
  const role = roleOf(object);
  const fault = faultOf(object, role);
  if (fault) skipped.addObject(fault, object);
  if (fault || !role) return undefined;
  // People hide a layer of walls to see the artwork under it, not to take the walls away.
  if (object.hidden) notes.addObject('hidden in Tiled, but imported', object);
  const rect = role === 'start' ? { ...middleOf(object), w: 0, h: 0 } : rectOf(object);
  return { object, role, rect };
}

function faultOf({ shape, rotation, w, h }: MapObject, role?: Role): string | undefined {
  if (shape === 'template') return 'from a template (detach it in Tiled)';
  if (!role) return 'not named as a wall, gate, start or surface';
  if (role === 'start' && START_SHAPES.includes(shape)) return undefined;
  const isGate = role === 'gate' || role === 'finish';
  if (isGate && shape === 'point') return undefined;
  if (shape !== 'rectangle') return `${shape === 'gid' ? 'tile' : shape}, not a rectangle`;
  const offSquare = Math.abs(rotation - 90 * Math.round(rotation / 90));
  if (offSquare > SQUARE_WITHIN) return 'rotated by other than a quarter turn';
  return isGate || (w !== 0 && h !== 0) ? undefined : 'no width or no height';
}

function rectOf({ x, y, w, h, rotation, shape }: MapObject): Rect {
  if (shape === 'point') return { x, y, w: 0, h: 0 };
  const farCorners = [
    [w, h],
    [-h, w],
    [-w, -h],
    [h, -w],
  ];
  const [dx, dy] = farCorners[Math.round(rotation / 90) & 3];
  return { x: x + Math.min(0, dx), y: y + Math.min(0, dy), w: Math.abs(dx), h: Math.abs(dy) };
}

function middleOf({ x, y, w, h, rotation, shape }: MapObject): Point {
  if (shape === 'point') return { x, y };
  // A tile's origin is its bottom left.
  const [dx, dy] = [w / 2, shape === 'gid' ? -h / 2 : h / 2];
  const angle = toRadians(rotation % 360);
  const [across, down] = [cos(angle), sin(angle)].map((share) => Number(share.toFixed(12)));
  return { x: x + dx * across - dy * down, y: y + dx * down + dy * across };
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
