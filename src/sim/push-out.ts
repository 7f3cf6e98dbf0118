// The shortest move that frees the body from all walls at once. Treating them as one shape, rather
// than one after another, is what makes abutting rects feel like a single wall.
//
// A box leaves a rect along one of eight directions: either way along the rect's two axes or its own.
// The search takes the deepest rect still overlapped, tries each direction for it on top of those
// already chosen, and drops a branch as soon as it is longer than the best answer so far.

import { BODY_RADIUS, HALF_LENGTH, HALF_WIDTH, type Pose } from './car.ts';
import type { Point } from './geometry.ts';
import { Direction } from './maths.ts';
import { FRAME } from './rect-frames.ts';
import type { Walls } from './walls.ts';

export interface Push extends Point {
  /** Unit normals of the faces that the freed body rests on: two in a corner, otherwise one. */
  normals: [Point, Point];
  faces: number;
}

export type Fit = 'free' | 'pushed' | 'stuck';

/** For each rect. All upright rects share the first eight; a turned one adds four of its own. */
const DIRECTIONS = 8;
/** Units of overlap that count as touching. */
const SLOP = 1e-7;
/** Bounds the work in a heap of tiny rects; two walls need fewer than ten branches. */
const MAX_BRANCHES = 400;

let normalX = new Float64Array();
let normalY = new Float64Array();
/** How far the move must reach along each direction, on the current branch. */
let required = new Float64Array();
/** For each nearby rect, how far the body must move along each direction to leave it. */
let depths = new Float64Array();
/** Which direction each of `depths` is along. */
let directions = new Int32Array();
const facing = new Direction();
const axis = new Direction();
const search = { rects: 0, directions: 0, branches: 0, bestSquared: 0.5 };

export function createPush(): Push {
  return { faces: 0, x: 0, y: 0, normals: [new Direction(), new Direction()] };
}

/** Writes the move into `push` if one is needed. `stuck`: none shorter than `limit` frees it. */
export function findPushOut(walls: Walls, pose: Pose, limit: number, push: Push): Fit {
  if (!measureDepths(walls, pose, limit)) return 'free';
  required.fill(-Infinity, 0, search.directions);
  search.branches = 0;
  search.bestSquared = limit * limit;
  push.faces = 0;
  explore(0, 0, -1, -1, push);
  return push.faces > 0 ? 'pushed' : 'stuck';
}

const settling = createPush();

/** Moves a body that was put down, rather than driven, clear of the walls. False if it cannot fit. */
export function settle(walls: Walls, pose: Pose, limit: number): boolean {
  const fit = findPushOut(walls, pose, limit, settling);
  if (fit === 'pushed') {
    pose.x += settling.x;
    pose.y += settling.y;
  }
  return fit !== 'stuck';
}

/** Fills `depths` for the rects that a move up to `limit` could meet; true if one overlaps now. */
function measureDepths(walls: Walls, pose: Pose, limit: number): boolean {
  const count = walls.around(pose, Math.ceil(BODY_RADIUS + limit));
  if (count === 0) return false;
  if (depths.length < count * DIRECTIONS) makeRoom(2 * count + 16);
  const { x, y } = pose;
  const { x: fx, y: fy } = facing.face(pose);
  const frames = walls.frames.data;
  setAxes(4, facing);
  let overlapping = false;
  search.rects = 0;
  search.directions = DIRECTIONS;
  for (let i = 0; i < count; i++) {
    const at = FRAME * walls.found[i];
    axis.x = frames[at + 2];
    axis.y = frames[at + 3];
    const halfW = frames[at + 4];
    const halfH = frames[at + 5];
    const spanX = Math.abs(fx * axis.x + fy * axis.y);
    const spanY = Math.abs(fy * axis.x - fx * axis.y);
    // Along each of the four axes: where the rect's centre is, and how far off it would just touch.
    const east = frames[at] - x;
    const south = frames[at + 1] - y;
    const dx = east * axis.x + south * axis.y;
    const dy = south * axis.x - east * axis.y;
    const ahead = east * fx + south * fy;
    const aside = east * fy - south * fx;
    const touchX = HALF_LENGTH * spanX + HALF_WIDTH * spanY + halfW;
    const touchY = HALF_LENGTH * spanY + HALF_WIDTH * spanX + halfH;
    const touchAhead = HALF_LENGTH + halfW * spanX + halfH * spanY;
    const touchAside = HALF_WIDTH + halfW * spanY + halfH * spanX;
    const shallowest = Math.min(
      touchX - Math.abs(dx),
      touchY - Math.abs(dy),
      touchAhead - Math.abs(ahead),
      touchAside - Math.abs(aside),
    );
    if (shallowest < -limit) continue;
    if (shallowest > SLOP) overlapping = true;
    const first = search.rects++ * DIRECTIONS;
    const own = walls.rects[walls.found[i]].angle ? search.directions : 0;
    if (own > 0) {
      setAxes(own, axis);
      search.directions += 4;
    }
    for (let k = 0; k < DIRECTIONS; k++) directions[first + k] = k < 4 ? own + k : k;
    depths[first] = touchX + dx;
    depths[first + 1] = touchX - dx;
    depths[first + 2] = touchY + dy;
    depths[first + 3] = touchY - dy;
    depths[first + 4] = touchAhead + ahead;
    depths[first + 5] = touchAhead - ahead;
    depths[first + 6] = touchAside - aside;
    depths[first + 7] = touchAside + aside;
  }
  return overlapping;
}

/** Four directions: along a unit vector and against it, then to its right and its left. */
function setAxes(first: number, { x, y }: Point): void {
  normalX[first] = normalY[first + 2] = x;
  normalX[first + 1] = normalY[first + 3] = -x;
  normalY[first] = normalX[first + 3] = y;
  normalY[first + 1] = normalX[first + 2] = -y;
}

function makeRoom(rects: number): void {
  [normalX, normalY, required, depths] = [0, 1, 2, 3].map(
    () => new Float64Array(rects * DIRECTIONS),
  );
  directions = new Int32Array(rects * DIRECTIONS);
  normalX.set([1, -1, 0, 0]);
  normalY.set([0, 0, 1, -1]);
}

/** Where in `depths` the rect starts that overlaps most after the move; −1 if none does. */
function deepestRect(moveX: number, moveY: number): number {
  let deepest = -1;
  let deepestDepth = SLOP;
  for (let first = 0; first < search.rects * DIRECTIONS; first += DIRECTIONS) {
    let depth = Infinity;
    for (let k = 0; k < DIRECTIONS && depth > deepestDepth; k++) {
      const way = directions[first + k];
      depth = Math.min(depth, depths[first + k] - normalX[way] * moveX - normalY[way] * moveY);
    }
    if (depth > deepestDepth) {
      deepest = first;
      deepestDepth = depth;
    }
  }
  return deepest;
}

function explore(moveX: number, moveY: number, face: number, otherFace: number, push: Push): void {
  const rect = deepestRect(moveX, moveY);
  if (rect < 0) {
    search.bestSquared = moveX * moveX + moveY * moveY;
    push.x = moveX;
    push.y = moveY;
    push.faces = 0;
    addFace(push, face);
    if (otherFace >= 0) addFace(push, otherFace);
    return;
  }
  for (let k = 0; k < DIRECTIONS; k++) {
    const depth = depths[rect + k];
    const tooFar = depth > 0 && depth * depth >= search.bestSquared;
    if (!tooFar && search.branches++ < MAX_BRANCHES) leaveAlong(directions[rect + k], depth, push);
  }
}

/** The shortest move with one more requirement lies on its line, slid along to meet the others. */
function leaveAlong(face: number, depth: number, push: Push): void {
  const nx = normalX[face];
  const ny = normalY[face];
  let least = -Infinity;
  let most = Infinity;
  let slide = 0;
  let otherFace = -1;
  for (let k = 0; k < search.directions; k++) {
    if (k === face || required[k] === -Infinity) continue;
    const gain = normalY[k] * nx - normalX[k] * ny;
    const shortfall = required[k] - depth * (normalX[k] * nx + normalY[k] * ny);
    if (Math.abs(gain) < SLOP) {
      if (shortfall > SLOP) return;
      continue;
    }
    const bound = shortfall / gain;
    if (gain > 0) least = Math.max(least, bound);
    else most = Math.min(most, bound);
    if (shortfall > SLOP && Math.abs(bound) > Math.abs(slide)) {
      slide = bound;
      otherFace = k;
    }
  }
  if (least > most + SLOP || depth * depth + slide * slide >= search.bestSquared) return;
  const before = required[face];
  required[face] = depth;
  explore(nx * depth - ny * slide, ny * depth + nx * slide, face, otherFace, push);
  required[face] = before;
}

function addFace(push: Push, face: number): void {
  const normal = push.normals[push.faces++];
  normal.x = normalX[face];
  normal.y = normalY[face];
}
