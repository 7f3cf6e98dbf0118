import type { Mesh } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { band, circle } from '../../../render/kit/solids.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import { type ParticleKind, Particles } from '../../../render/parts/particles.ts';
import type { World } from '../../../sim/world.ts';
import { MAX_RINGS, RING_RADIUS } from '../rules/rings.ts';
import type { LabState } from '../rules/state.ts';

const SIDES = 28;
/** A hoop's section, as pairs of units outside `RING_RADIUS` and height, from the outer foot. */
const SECTION = [2, 0, 2.4, 2, 1, 3.8, -1, 3.8, -2.4, 2, -2, 0];

// A tag is the ring's index, and whether the face belongs to it once taken.
const VERTEX = `
uniform vec3 rings[${MAX_RINGS}];
void main() {
  vec3 ring = rings[int(tag.x)];
  tint = vec4(colour, 1.);
  emit(vec3(ring.x, 0., ring.y) + position * float(ring.z == tag.y));
}`;

function addHoop(mesh: MeshBuilder, colour: number, height: number): void {
  const level = (at: number) => circle(SIDES, RING_RADIUS + SECTION[at], height * SECTION[at + 1]);
  for (let at = 2; at < SECTION.length; at += 2) band(mesh, level(at - 2), level(at), colour);
}

function addTick(mesh: MeshBuilder, colour: number): void {
  const stroke = (fromX: number, fromY: number, toX: number, toY: number): void =>
    mesh.face(
      [
        [fromX, 0.5, fromY - 3.5],
        [fromX, 0.5, fromY + 3.5],
        [toX, 0.5, toY + 3.5],
        [toX, 0.5, toY - 3.5],
      ],
      colour,
    );
  stroke(-11, 0, -3, 8);
  stroke(-3, 8, 13, -12);
}

/** The rings: fat and yellow until a step lands in one, then flat, green and ticked. */
export class Hoops implements Part {
  readonly root: Mesh;
  /** For each, x, y and 0 (open), 1 (taken) or −1 (not laid). */
  private readonly rings = new Float32Array(3 * MAX_RINGS);

  constructor() {
    const mesh = new MeshBuilder('sunlit');
    for (let ring = 0; ring < MAX_RINGS; ring++) {
      mesh.tag = [ring, 0, 0, 0];
      addHoop(mesh, 0xffb81a, 1.3);
      mesh.tag = [ring, 1, 0, 0];
      addHoop(mesh, 0x2fb866, 0.25);
      addTick(mesh, 0x2fb866);
    }
    const uniforms = { rings: { value: this.rings } };
    this.root = shadedMesh(mesh.build(), { layer: 'solid', vertex: VERTEX, uniforms });
  }

  update({ world }: Frame): void {
    const { rings } = world.state as LabState;
    this.rings.fill(-1);
    for (let i = 0; i < rings.length; i++) {
      this.rings[3 * i] = rings[i].x;
      this.rings[3 * i + 1] = rings[i].y;
      this.rings[3 * i + 2] = Math.sign(rings[i].step);
    }
  }
}

const CONFETTI = BRIGHTS.slice(0, 6).map(
  (colour): ParticleKind => ({
    colour,
    opacity: 3,
    life: 0.9,
    size: 2.2,
    endSize: 1.6,
    rise: 120,
    scatter: 150,
    gravity: 70,
  }),
);

/** A burst from each ring as it is taken, and a larger one from the last. */
export class Confetti extends Particles {
  afterTick({ events }: World): void {
    for (let i = 0; i < events.count; i++) {
      const event = events.list[i];
      for (const kind of CONFETTI) this.burst(kind, event, event.kind === 'finish' ? 15 : 4);
    }
  }
}
