// Scenery that is built only when a camera first needs it, so a long road opens as fast as a short one.

import { Group, type Mesh, Vector3, Vector4 } from 'three';
import type { Frame } from '../../race/frame.ts';
import { distance, type Point } from '../../sim/geometry.ts';
import { lerp } from '../../sim/maths.ts';
import type { Part } from '../compose.ts';
import type { Colour } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { preferences } from '../preferences.ts';
import { hullOf } from '../scenery/shade-map.ts';
import { MOST_SHOTS, type Shot, type Viewpoint } from '../stage.ts';
import { GrowingMesh } from './growing-mesh.ts';

/** What a patch is built into: things that stand, and things that lie on the ground. */
export interface Builders {
  solids: MeshBuilder;
  ground: MeshBuilder;
  /** Lays down the shadows that `solids` has cast so far, with its present tag. */
  dropShadows(): void;
}

/** A circle of scenery that is built, and drawn or left out, together. */
export interface Patch extends Point {
  radius: number;
  /** Units from the chase camera within which it is drawn. */
  range: number;
  /** It is part of the course, so top view never leaves it out. */
  isCourse?: boolean;
  build(builders: Builders): void;
}

interface Entry {
  patch: Patch;
  /** For each mesh, once it is built. */
  indices?: Uint32Array[];
  /** Its distance as a share of its range, for the camera that last chose. */
  remoteness: number;
}

/** The patches chosen for one camera, and the sight that they were chosen for. */
interface Selection {
  eye: Vector3;
  gaze: Vector3;
  halfAngle: number;
  /** Times their ranges within which all patches were chosen, and within which props now stand. */
  reach: number;
  shownReach: number;
}

/** The most triangles that one camera gets at the usual density of scenery. */
const TRIANGLES = 20_000;
/** How far a camera may move (units) and turn (radians) before the patches are chosen again. */
const SPARE_TRAVEL = 24;
const SPARE_TURN = 0.14;
/** Top view sees no horizon, so it can afford this many times the ranges. */
const TOP_REACH = 3;
/** The share of a change of reach that is shown each frame. */
const EASING = 0.15;

const towards = new Vector3();

/** Draws the patches in sight in three calls, and within a budget: the remotest give way first. */
export class Patches implements Part {
  readonly root = new Group();
  private readonly entries: Entry[];
  private readonly meshes: GrowingMesh[];
  private readonly budget = TRIANGLES * Math.max(0.7, preferences.scenery);
  private readonly selections = Array.from(
    { length: MOST_SHOTS },
    (): Selection => ({
      eye: new Vector3(Infinity),
      gaze: new Vector3(),
      halfAngle: 0,
      reach: 1,
      shownReach: 1,
    }),
  );
  /** The point that ranges are measured from. */
  private readonly focus: Point = { x: 0, y: 0 };

  /**
   * `meshes` are for the solids, the ground and the shadows. Their shaders get the focus, the reach
   * and how firmly props stand in the way in `lookout`, and the followed car's place in `subject`, whose
   * y is 1 once the drive has begun.
   */
  constructor(
    patches: readonly Patch[],
    meshes: readonly Mesh[],
    private readonly uniforms: { lookout: { value: Vector4 }; subject: { value: Vector3 } },
    private readonly daylight: Colour = 0xffffff,
  ) {
    this.entries = patches.map((patch) => ({ patch, remoteness: 0 }));
    this.meshes = meshes.map((mesh) => new GrowingMesh(mesh));
    this.root.add(...meshes);
  }

  aim({ poses, world }: Frame, shot: Shot, viewpoint: Viewpoint): void {
    const { eye, gaze, halfAngle, overhead, slot } = viewpoint;
    const { focus } = this;
    const selection = this.selections[slot];
    const ahead = (overhead * eye.y) / -gaze.y;
    focus.x = eye.x + gaze.x * ahead;
    focus.y = eye.z + gaze.z * ahead;
    const travel = eye.distanceTo(selection.eye);
    if (travel > SPARE_TRAVEL || gaze.angleTo(selection.gaze) + halfAngle > selection.halfAngle) {
      selection.eye.copy(eye);
      selection.gaze.copy(gaze);
      selection.halfAngle = halfAngle + lerp(SPARE_TURN, 0.002, overhead);
      this.choose(selection, slot, overhead);
    }
    const share = travel > 4 * SPARE_TRAVEL ? 1 : EASING;
    selection.shownReach = lerp(selection.shownReach, selection.reach, share);
    // A director has found a clear view, so nothing need give way to it.
    const firmness = shot.framing ? 1 : overhead;
    this.uniforms.lookout.value.set(focus.x, focus.y, selection.shownReach, firmness);
    this.uniforms.subject.value.set(
      poses[shot.car].x,
      Math.sign(world.state.tick),
      poses[shot.car].y,
    );
    for (let i = 0; i < this.meshes.length; i++) this.meshes[i].showSlot(slot);
  }

  private choose(selection: Selection, slot: number, overhead: number): void {
    selection.reach = lerp(1, TOP_REACH, overhead);
    const wanted = this.entries.filter((entry) => {
      const { patch } = entry;
      const gap = distance(patch, this.focus) - patch.radius - SPARE_TRAVEL;
      entry.remoteness = (Math.max(0, gap) / patch.range) * (patch.isCourse ? 1 - overhead : 1);
      return entry.remoteness < selection.reach && isInSight(patch, selection);
    });
    wanted.sort((a, b) => a.remoteness - b.remoteness);
    const chosen: Uint32Array[][] = [];
    let triangles = 0;
    for (const entry of wanted) {
      entry.indices ??= this.build(entry.patch);
      for (const { length } of entry.indices) triangles += length / 3;
      if (triangles > this.budget && entry.remoteness > 0) {
        selection.reach = entry.remoteness;
        break;
      }
      chosen.push(entry.indices);
    }
    this.meshes.forEach((mesh, layer) => {
      mesh.fillSlot(
        slot,
        chosen.map((indices) => indices[layer]),
      );
    });
  }

  private build(patch: Patch): Uint32Array[] {
    const built = buildPatch(patch, this.daylight);
    return this.meshes.map((mesh, layer) => mesh.append(built[layer].build()));
  }
}

/** Its solids, its ground and its shadows. */
export function buildPatch(patch: Patch, daylight: Colour = 0xffffff): MeshBuilder[] {
  const solids = new MeshBuilder('sunlit');
  const ground = new MeshBuilder('plain');
  const shadows = new MeshBuilder('plain');
  solids.daylight = ground.daylight = daylight;
  const dropShadows = (): void => {
    shadows.tag = solids.tag;
    for (const outline of solids.shadows.splice(0)) {
      shadows.face(
        hullOf(outline).map(({ x, y }) => [x, 0, y]),
        0,
      );
    }
  };
  patch.build({ solids, ground, dropShadows });
  dropShadows();
  return [solids, ground, shadows];
}

export function createLookout(): { lookout: { value: Vector4 }; subject: { value: Vector3 } } {
  return { lookout: { value: new Vector4() }, subject: { value: new Vector3() } };
}

/** The circle round some points, and so many units more. */
export function circleRound(points: readonly Point[], margin: number): Point & { radius: number } {
  const { x, y } = points[points.length >> 1];
  const furthest = points.reduce((most, point) => Math.max(most, distance(point, { x, y })), 0);
  return { x, y, radius: furthest + margin };
}

function isInSight(patch: Patch, { eye, gaze, halfAngle }: Selection): boolean {
  const radius = patch.radius + SPARE_TRAVEL;
  const gap = towards.set(patch.x, 0, patch.y).sub(eye).length();
  if (gap <= radius) return true;
  return Math.acos(Math.min(1, towards.dot(gaze) / gap)) < halfAngle + Math.asin(radius / gap);
}
