import { type Mesh, Vector4 } from 'three';
import type { Frame } from '../../race/frame.ts';
import { BODY_RADIUS } from '../../sim/car.ts';
import type { Part } from '../compose.ts';
import { CHARCOAL, WHITE } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh, UNHAZED_FRAGMENT } from '../kit/shaded-mesh.ts';
import { band, circle } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import { PALE_PARTNER } from '../paints.ts';
import { MOST_SHOTS, type Shot, type Viewpoint } from '../stage.ts';

/** CSS pixels that the ring round the car never shrinks below. */
const MIN_RING_RADIUS = 15;

const VERTEX = `
uniform vec4 places[${MOST_SHOTS}];
uniform float opacity;
void main() {
  vec4 place = places[int(tag.x)];
  vec2 point = place.xy + turned(position.xz, place.z) * place.w;
  tint = vec4(colour, opacity);
  emit(vec3(point.x, 3., point.y));
}`;

/** In top view, a ring with a point at the nose, round the followed car and each of its partners. */
export class CarRing implements Part {
  readonly root: Mesh;
  /** For each: the car's position and heading, and the ring's radius. */
  private readonly places = Array.from({ length: MOST_SHOTS }, () => new Vector4());
  private readonly opacity = { value: 0 };

  constructor() {
    const mesh = new MeshBuilder('plain');
    for (let role = 0; role < MOST_SHOTS; role++) {
      mesh.tag = [role, 0, 0, 0];
      for (const [edge, colour] of [
        [0.045, CHARCOAL],
        [0, role === 0 ? WHITE : PALE_PARTNER],
      ]) {
        const base = (side: number): Vec3 => [0.98, 0, side * (0.3 + 2 * edge)];
        band(mesh, circle(24, 1.13 + edge, 0), circle(24, 1 - edge, 0), colour);
        mesh.face([[1.5 + 2 * edge, 0, 0], base(-1), base(1)], colour);
      }
    }
    const uniforms = { places: { value: this.places }, opacity: this.opacity };
    this.root = shadedMesh(mesh.build(), {
      layer: 'signs',
      vertex: VERTEX,
      fragment: UNHAZED_FRAGMENT,
      uniforms,
    });
  }

  aim({ poses }: Frame, shot: Shot, { overhead, unitsPerPixel }: Viewpoint): void {
    const radius = Math.max(BODY_RADIUS + 4, MIN_RING_RADIUS * unitsPerPixel);
    const rings = 1 + (shot.partners?.length ?? 0);
    for (let role = 0; role < rings; role++) {
      const { x, y, heading } = poses[shot.partners?.[role - 1] ?? shot.car];
      this.places[role].set(x, y, heading, radius);
    }
    const { geometry } = this.root;
    const corners = (geometry.index ?? geometry.attributes.position).count;
    geometry.setDrawRange(0, (corners * rings) / MOST_SHOTS);
    this.opacity.value = 0.9 * overhead ** 4;
    this.root.visible = overhead > 0;
  }
}
