import { Box3, BufferAttribute, DynamicDrawUsage, type Mesh, Sphere, Vector3 } from 'three';
import type { Frame } from '../../race/frame.ts';
import type { Size } from '../../sim/geometry.ts';
import type { Part } from '../compose.ts';
import { MOST_SHOTS, type Shot, type Viewpoint } from '../stage.ts';

/** Triangles are grouped by the squares of a grid, with this many along the ground's longer side. */
const SQUARES = 10;
/** More than there are from one horizon to the other. */
const SQUARES_A_ROW = 2 ** 20;
/** How far a camera may move (units) and turn (radians) before the triangles are chosen again. */
const SPARE_TRAVEL = 24;
const SPARE_TURN = 0.16;

/** Neighbouring triangles, which are drawn or left out together. */
interface Clump {
  indices: Uint16Array | Uint32Array;
  bounds: Sphere;
  /** Units from the camera that last chose it. */
  distance: number;
}

/** The triangles chosen for one camera, and the sight that they were chosen for. */
interface Selection {
  eye: Vector3;
  gaze: Vector3;
  halfAngle: number;
  count: number;
}

const corner = new Vector3();

/**
 * Draws only the parts of a still mesh that are in sight, nearest first, and still in one call.
 * The order of its triangles must not matter.
 */
export class CulledMesh implements Part {
  private readonly clumps: Clump[];
  /** Each shot has its own stretch of this, long enough for every triangle. */
  private readonly index: BufferAttribute;
  private readonly choices = Array.from(
    { length: MOST_SHOTS },
    (): Selection => ({ eye: new Vector3(), gaze: new Vector3(), halfAngle: -Infinity, count: 0 }),
  );

  constructor(
    readonly root: Mesh,
    ground: Size,
  ) {
    const { geometry } = root;
    const all = (geometry.index as BufferAttribute).array;
    const Indices = all instanceof Uint16Array ? Uint16Array : Uint32Array;
    const positions = geometry.attributes.position as BufferAttribute;
    this.clumps = groupBySquare(all, positions, Math.max(ground.w, ground.h) / SQUARES).map(
      (indices) => ({
        indices: new Indices(indices),
        bounds: sphereRound(indices, positions),
        distance: 0,
      }),
    );
    this.index = new BufferAttribute(new Indices(MOST_SHOTS * all.length), 1);
    geometry.setIndex(this.index.setUsage(DynamicDrawUsage));
  }

  aim(_frame: Frame, _shot: Shot, viewpoint: Viewpoint): void {
    const { eye, gaze, halfAngle, slot } = viewpoint;
    const choice = this.choices[slot];
    const start = (slot * this.index.count) / MOST_SHOTS;
    const isCovered =
      eye.distanceTo(choice.eye) < SPARE_TRAVEL &&
      gaze.angleTo(choice.gaze) + halfAngle < choice.halfAngle;
    if (!isCovered) {
      choice.eye.copy(eye);
      choice.gaze.copy(gaze);
      choice.halfAngle = halfAngle + SPARE_TURN;
      this.choose(choice, start);
    }
    this.root.geometry.setDrawRange(start, choice.count);
  }

  private choose(choice: Selection, start: number): void {
    const { clumps, index } = this;
    for (const clump of clumps) clump.distance = clump.bounds.center.distanceTo(choice.eye);
    // They are nearly in order already, which this sort is quick at.
    clumps.sort(byDistance);
    choice.count = 0;
    for (const clump of clumps) {
      if (!isInSight(clump, choice)) continue;
      index.array.set(clump.indices, start + choice.count);
      choice.count += clump.indices.length;
    }
    if (choice.count === 0) return;
    index.addUpdateRange(start, choice.count);
    index.needsUpdate = true;
  }
}

function sphereRound(indices: readonly number[], positions: BufferAttribute): Sphere {
  const box = new Box3();
  for (const at of indices) box.expandByPoint(corner.fromBufferAttribute(positions, at));
  const centre = box.getCenter(new Vector3());
  let furthest = 0;
  for (const at of indices) {
    furthest = Math.max(
      furthest,
      corner.fromBufferAttribute(positions, at).distanceToSquared(centre),
    );
  }
  return new Sphere(centre, Math.sqrt(furthest));
}

function byDistance(a: Clump, b: Clump): number {
  return a.distance - b.distance;
}

function isInSight({ bounds, distance }: Clump, { eye, gaze, halfAngle }: Selection): boolean {
  const radius = bounds.radius + SPARE_TRAVEL;
  if (distance <= radius) return true;
  const aside = Math.acos(Math.min(1, corner.subVectors(bounds.center, eye).dot(gaze) / distance));
  return aside < halfAngle + Math.asin(radius / distance);
}

/** The indices of the triangles in each square. Those larger than a square are grouped apart. */
function groupBySquare(
  indices: ArrayLike<number>,
  positions: BufferAttribute,
  side: number,
): number[][] {
  const groups = new Map<number, number[]>();
  const box = new Box3();
  for (let first = 0; first < indices.length; first += 3) {
    box.makeEmpty();
    for (let i = first; i < first + 3; i++) {
      box.expandByPoint(corner.fromBufferAttribute(positions, indices[i]));
    }
    const { x, z } = box.getSize(corner);
    const scale = Math.max(x, z) > side ? 4 * side : side;
    box.getCenter(corner).divideScalar(scale).floor();
    const key = 2 * (corner.x + SQUARES_A_ROW * corner.z) + Number(scale > side);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(indices[first], indices[first + 1], indices[first + 2]);
  }
  return [...groups.values()];
}
