// A daily road's middle line: corners joined by straights, drawn again until they fit together. Frozen.

import { distance, type Point } from '../sim/geometry.ts';
import { cos, sin, TAU, toRadians } from '../sim/maths.ts';
import { type Generator, pick, random, randomBetween } from '../sim/random.ts';
import { RUN_OUT, RUN_UP } from '../track/roads/curve.ts';
import { CORNERS, type Corner, type DayKind, type Range } from './daily-kinds.ts';

/** An arc, or a straight if it has no turn. */
export interface Piece {
  /** Units. */
  length: number;
  /** Radians to the right. */
  turn: number;
  /** The number of the corner that it is part of or leads to. */
  corner: number;
  /** A straight between corners, which may be stretched to close a circuit. */
  isElastic?: boolean;
}

export interface Pose extends Point {
  heading: number;
}

/** Units: the straight that the start is on, on a circuit and on a stage, and the least of any other. */
const MAIN_STRAIGHT: Range = [520, 900];
const OPENING_STRAIGHT: Range = [220, 420];
const SHORTEST_STRAIGHT = 60;
const LONGEST_STRAIGHT = 1150;
/** The share of a circuit's main straight that lies behind the start. */
const BEHIND_START = 0.45;
/** The most by which corners are opened or tightened to close a circuit, as a share of their turns. */
const MOST_BENT = 0.1;
/** Units between the places at which the road is checked against itself. */
const STEP = 45;
/** The cosine of the shallowest crossing, and the units that one keeps from the start. */
const SHALLOWEST_CROSSING = 0.45;
const CROSSING_TO_START = 300;
/** Roads that fit, of which the most compact is taken: it folds back on itself, where a blob does not. */
const CANDIDATES = 4;
/** Draws after which one road that fits is enough. */
const PATIENCE = 1500;
/** The share by which a road may miss the length that is wanted. */
const LEEWAY = 0.14;

export function drawFrom(generator: Generator, [min, max]: Range): number {
  return randomBetween(generator, min, max);
}

export function shuffled<Item>(generator: Generator, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(random(generator) * left.length), 1)[0]);
}

/** Where a share of the piece leads. */
export function advance({ x, y, heading }: Pose, { length, turn }: Piece, share = 1): Pose {
  const half = (turn * share) / 2;
  const chord = turn === 0 ? length * share : (2 * length * sin(half)) / turn;
  return {
    x: x + chord * cos(heading + half),
    y: y + chord * sin(heading + half),
    heading: heading + 2 * half,
  };
}

/** Pieces from the start on. `room` is the units that the road's middle keeps from its other parts. */
export function shapeOf(generator: Generator, kind: DayKind, room: number): Piece[] {
  const wanted = drawFrom(generator, kind.length);
  const turns = { stage: undefined, eight: 0, circuit: pick(generator, [1, -1]) }[kind.shape];
  let [best, leastArea]: [Piece[], number] = [[], Infinity];
  for (let draws = 0, found = 0; found < (draws < PATIENCE ? CANDIDATES : 1); draws++) {
    const drawn = drawPieces(generator, kind, wanted, room, turns);
    const pieces = turns === undefined ? drawn : closed(drawn, turns);
    if (!pieces) continue;
    const length = lengthOf(pieces);
    if (Math.abs(length / wanted - 1) > LEEWAY) continue;
    const places = placesAlong(pieces, kind);
    if (!keepsClear(places, kind, room)) continue;
    found++;
    const area = spreadOf(places) / (length * length);
    if (area < leastArea) [best, leastArea] = [pieces, area];
  }
  return best;
}

function turnOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { turn }) => sum + turn, 0);
}

function lengthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, { length }) => sum + length, 0);
}

/** `turns` is how often a closed road goes round to the right. */
function drawPieces(
  generator: Generator,
  kind: DayKind,
  wanted: number,
  room: number,
  turns?: number,
): Piece[] {
  const straight = (range: Range): Piece => ({
    length: drawFrom(generator, range),
    turn: 0,
    corner: 0,
    isElastic: true,
  });
  const first = straight(kind.shape === 'stage' ? OPENING_STRAIGHT : MAIN_STRAIGHT);
  const corners: Piece[][] = [];
  let length = first.length;
  while (length < (1 - LEEWAY / 2) * wanted || corners.length < kind.always.length) {
    const name = kind.always[corners.length] ?? pick(generator, kind.others);
    const corner = [...drawCorner(generator, name, room), straight(kind.straights)];
    corners.push(corner);
    length += lengthOf(corner);
  }
  if (turns !== undefined) mirrorTowards(corners, turns * TAU);
  const rest = shuffled(generator, corners).flatMap((pieces, corner) => {
    for (const piece of pieces) piece.corner = corner;
    return pieces;
  });
  // A circuit's last corner leads onto its main straight.
  return [first, ...(kind.shape === 'stage' ? rest : rest.slice(0, -1))];
}

/** Mirrors each corner whose mirror image brings the road's whole turn nearer to that angle. */
function mirrorTowards(corners: Piece[][], angle: number): void {
  let missing = corners.reduce((rest, corner) => rest - turnOf(corner), angle);
  for (const corner of corners.toReversed()) {
    const after = missing + 2 * turnOf(corner);
    if (Math.abs(after) >= Math.abs(missing)) continue;
    missing = after;
    for (const piece of corner) piece.turn = -piece.turn;
  }
}

function drawCorner(generator: Generator, name: Corner, room: number): Piece[] {
  const way = pick(generator, [1, -1]);
  const pieces: Piece[] = [];
  for (const [degrees, radii, straight] of CORNERS[name]) {
    const turn = way * toRadians(drawFrom(generator, degrees));
    const radius = Math.max(drawFrom(generator, radii), 0.6 * room);
    pieces.push({ length: radius * Math.abs(turn), turn, corner: 0 });
    if (straight) pieces.push({ length: drawFrom(generator, straight), turn: 0, corner: 0 });
  }
  return pieces;
}

/** Bends and stretches the pieces so that they end as they began, after so many turns to the right. */
function closed(pieces: Piece[], turns: number): Piece[] | undefined {
  const missing = turns * TAU - turnOf(pieces);
  const bent = missing / pieces.reduce((sum, { turn }) => sum + Math.abs(turn), 0);
  if (Math.abs(bent) > MOST_BENT) return undefined;
  let end: Pose = { x: 0, y: 0, heading: 0 };
  const straights: { piece: Piece; x: number; y: number }[] = [];
  for (const piece of pieces) {
    const scale = 1 + bent * Math.sign(piece.turn);
    piece.turn *= scale;
    piece.length *= scale;
    if (piece.isElastic) straights.push({ piece, x: cos(end.heading), y: sin(end.heading) });
    end = advance(end, piece);
  }
  // The least change that closes the gap, with each straight giving in proportion to its length.
  let [xx, xy, yy] = [0, 0, 0];
  for (const { piece, x, y } of straights) {
    xx += piece.length * x * x;
    xy += piece.length * x * y;
    yy += piece.length * y * y;
  }
  const determinant = xx * yy - xy * xy;
  const pullX = (xy * end.y - yy * end.x) / determinant;
  const pullY = (xy * end.x - xx * end.y) / determinant;
  for (const { piece, x, y } of straights) piece.length *= 1 + pullX * x + pullY * y;
  const [main, ...rest] = pieces;
  const fits = straights.every(
    ({ piece: { length } }) => length >= SHORTEST_STRAIGHT && length <= LONGEST_STRAIGHT,
  );
  if (!fits || main.length < MAIN_STRAIGHT[0]) return undefined;
  const behind = BEHIND_START * main.length;
  return [{ ...main, length: main.length - behind }, ...rest, { ...main, length: behind }];
}

/** One every `STEP`. A stage's include its run-up and its run-out. */
function placesAlong(pieces: Piece[], { shape }: DayKind): Pose[] {
  const ends = [RUN_UP, RUN_OUT + STEP].map((length) => ({ length, turn: 0, corner: 0 }));
  const places: Pose[] = [];
  let [from, ahead] = [{ x: 0, y: 0, heading: 0 }, 0];
  for (const piece of shape === 'stage' ? [ends[0], ...pieces, ends[1]] : pieces) {
    for (; ahead < piece.length; ahead += STEP)
      places.push(advance(from, piece, ahead / piece.length));
    ahead -= piece.length;
    from = advance(from, piece);
  }
  return places;
}

/** Whether the road comes near itself nowhere, or if it is an eight, only at one square crossing. */
function keepsClear(places: Pose[], { shape }: DayKind, room: number): boolean {
  const apart = Math.ceil((2 * room) / STEP);
  let crossing: Pose | undefined;
  for (let i = 0; i < places.length; i++) {
    const last =
      shape === 'stage' ? places.length : Math.min(places.length, places.length + i - apart);
    for (let j = i + apart; j < last; j++) {
      if (distance(places[i], places[j]) >= room) continue;
      crossing ??= places[i];
      const isCrossing =
        shape === 'eight' &&
        Math.abs(cos(places[i].heading - places[j].heading)) < SHALLOWEST_CROSSING &&
        distance(places[i], crossing) < 2.5 * room &&
        distance(places[i], places[0]) > CROSSING_TO_START;
      if (!isCrossing) return false;
    }
  }
  return true;
}

/** The mean square of the distance from their middle. */
function spreadOf(places: Point[]): number {
  const mean = (of: (place: Point) => number): number =>
    places.reduce((sum, place) => sum + of(place), 0) / places.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  return mean(({ x, y }) => (x - midX) * (x - midX) + (y - midY) * (y - midY));
}
