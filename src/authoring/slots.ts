import { HALF_WIDTH } from '../sim/car.ts';
import {
  centreOf,
  cornersOf,
  distance,
  distanceToRect,
  nearestIn,
  overlaps,
  type Point,
  type Rect,
} from '../sim/geometry.ts';
import { length } from '../sim/maths.ts';
import { clearanceAt, type Walls } from '../sim/walls.ts';

/** A way between two walls that is open at both ends, but narrower than the car. */
export interface Slot {
  area: Rect;
  width: number;
  /** The nearest places at either end that have room for a car. */
  mouths: [Point, Point];
}

interface Gap {
  area: Rect;
  width: number;
  middle: Point;
  /** A unit vector through it. */
  along: Point;
}

const CAR_WIDTH = 2 * HALF_WIDTH;
/** Units; anything thinner is a seam between walls, which nobody takes for a way through. */
const SEAM = 2;
/** Units by which a barrier may curve in, between a gap and its mouth. */
const BEND = 1.4;
/** Walls measured before giving up, which bounds the work in a heap of them. */
const MAX_WORK = 600_000;
/** How many upright walls can be measured in the time of a turned one. */
const TURNED_COST = 8;

/** Each slot once, however many rects make up its sides. None is sought between two `barriers`. */
export function findSlots(walls: Walls, barriers: readonly Rect[]): Slot[] {
  const slots: Slot[] = [];
  const probe = new Probe(walls);
  for (const gap of gapsBetween(walls, barriers)) {
    if (probe.work > MAX_WORK) break;
    const slot = probe.slotThrough(gap);
    if (slot) slots.push(slot);
  }
  return slots;
}

function* gapsBetween(walls: Walls, barriers: readonly Rect[]): Generator<Gap> {
  const keyOf = ({ x, y, w }: Rect): string => `${x} ${y} ${w}`;
  const keys = new Set(barriers.map(keyOf));
  const isBarrier = walls.rects.map((wall) => keys.has(keyOf(wall)));
  let pairs = 0;
  for (const [index, wall] of walls.rects.entries()) {
    if (isBarrier[index]) continue;
    const { x, y, w, h } = walls.boxes[index];
    const count = walls.near(x - CAR_WIDTH, y - CAR_WIDTH, x + w + CAR_WIDTH, y + h + CAR_WIDTH);
    pairs += count * (wall.angle ? TURNED_COST : 1);
    if (pairs > MAX_WORK) return;
    for (const other of walls.found.slice(0, count)) {
      const gap = (other > index || isBarrier[other]) && gapBetween(wall, walls.rects[other]);
      if (gap) yield gap;
    }
  }
}

function gapBetween(a: Rect, b: Rect): Gap | undefined {
  if (a.angle || b.angle) return slantedGapBetween(a, b);
  const x = Math.min(a.x + a.w, b.x + b.w);
  const y = Math.min(a.y + a.h, b.y + b.h);
  // Negative along an axis on which the two face each other.
  const w = Math.max(a.x, b.x) - x;
  const h = Math.max(a.y, b.y) - y;
  const dx = Math.max(0, w) * Math.sign(b.x - a.x);
  const dy = Math.max(0, h) * Math.sign(b.y - a.y);
  const width = length(dx, dy);
  if (width < SEAM || width >= CAR_WIDTH) return undefined;
  return {
    area: { x: Math.min(x, x + w), y: Math.min(y, y + h), w: Math.abs(w), h: Math.abs(h) },
    width,
    middle: { x: x + w / 2, y: y + h / 2 },
    along: { x: -dy / width, y: dx / width },
  };
}

/** Two rects that are apart are nearest at a corner of one. */
function slantedGapBetween(a: Rect, b: Rect): Gap | undefined {
  if (overlaps(a, b)) return undefined;
  const bridgesFrom = (one: Rect, other: Rect): [Point, Point][] =>
    cornersOf(one).map((corner) => [corner, nearestIn(other, corner.x, corner.y, { x: 0, y: 0 })]);
  const bridges = [...bridgesFrom(a, b), ...bridgesFrom(b, a)];
  const [[from, to]] = bridges.sort((p, q) => distance(...p) - distance(...q));
  const width = distance(from, to);
  // Turning leaves a gap of exactly the car's width a hair short.
  if (width < SEAM || width >= CAR_WIDTH - 1e-6) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const area = {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    w: Math.abs(dx),
    h: Math.abs(dy),
  };
  return { area, width, middle: centreOf(area), along: { x: -dy / width, y: dx / width } };
}

/** Feels its way along gaps, and remembers where it has been. */
class Probe {
  work = 0;
  private readonly felt = new Set<number>();

  constructor(private readonly walls: Walls) {}

  slotThrough(gap: Gap): Slot | undefined {
    if (this.felt.has(placeOf(gap.middle))) return undefined;
    const [ahead, behind] = [this.mouthOf(gap, 1), this.mouthOf(gap, -1)];
    if (!ahead || !behind) return undefined;
    const { area } = gap;
    const x = Math.min(area.x, ahead.x, behind.x);
    const y = Math.min(area.y, ahead.y, behind.y);
    const w = Math.max(area.x + area.w, ahead.x, behind.x) - x;
    const h = Math.max(area.y + area.h, ahead.y, behind.y) - y;
    return { area: { x, y, w, h }, width: gap.width, mouths: [ahead, behind] };
  }

  /** Undefined if a wall comes first, as in a notch or at the step of a staircase. */
  private mouthOf({ middle, along, width }: Gap, way: number): Point | undefined {
    // One side may run on, as the ground's edge does, and then the room is off to the other.
    const aside = HALF_WIDTH - width / 2 + 0.5;
    for (let gone = 0; this.work <= MAX_WORK; gone += way * (SEAM / 2)) {
      const x = middle.x + along.x * gone;
      const y = middle.y + along.y * gone;
      this.felt.add(placeOf({ x, y }));
      if (this.isTight(x, y)) return undefined;
      for (const side of [0, aside, -aside, aside + BEND, -aside - BEND]) {
        const mouth = { x: x - along.y * side, y: y + along.x * side };
        if (clearanceAt(this.walls, mouth.x, mouth.y, HALF_WIDTH) >= HALF_WIDTH) return mouth;
      }
    }
    return undefined;
  }

  private isTight(x: number, y: number): boolean {
    const { walls } = this;
    const count = walls.around({ x, y }, CAR_WIDTH);
    this.work += 1 + count;
    for (let i = 0; i < count; i++) {
      if (distanceToRect(walls.rects[walls.found[i]], x, y) < 0.45 * SEAM) return true;
    }
    return false;
  }
}

/** One number for each square of a few units. */
function placeOf({ x, y }: Point): number {
  return Math.floor(y / 3) * 0x100000 + Math.floor(x / 3);
}
