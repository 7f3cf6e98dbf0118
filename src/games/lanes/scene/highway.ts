import { Group, type InstancedBufferGeometry, type Mesh, Vector2 } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { copiesOf } from '../../../render/kit/instances.ts';
import type { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { type Shading, shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { GRAIN_VERTEX, grainTexture } from '../../../render/scenery/grain.ts';
import { SUNLIT_FRAGMENT } from '../../../render/scenery/ground.ts';
import { THEMES } from '../../../render/scenery/themes.ts';
import type { Size } from '../../../sim/geometry.ts';
import type { Landscape } from '../../../sim/track.ts';
import { playerY, UNITS_PER_METRE } from '../rules/road.ts';
import { travelledAt } from './moment.ts';
import { buildArch, buildStretch, STRETCH } from './roadside.ts';

const STRETCHES_PER_COUNTRY = 10;
const COUNTRY = STRETCHES_PER_COUNTRY * STRETCH;
/** The road runs through each of these in turn, under one sky, for `COUNTRY_METRES`. */
export const COUNTRIES: readonly Landscape[] = ['meadow', 'desert', 'alpine'];
export const COUNTRY_METRES = Math.round(COUNTRY / UNITS_PER_METRE);

const STRETCHES_SHOWN = 4;
/** Units of road that are kept behind the car, and by which a line is ahead of its distance. */
const BEHIND = 420;
const LINE_LEAD = 24;
/** Units ahead within which there is always road. */
export const HORIZON = (STRETCHES_SHOWN - 1) * STRETCH - BEHIND;

// Each instance is one stretch further north. Things rise out of the haze rather than appear.
const STANDING_VERTEX = `
uniform vec2 origin;
uniform float horizon;
void main() {
  vec3 point = position + vec3(origin.x, 0., origin.y - float(gl_InstanceID * ${STRETCH}));
  point.y *= smoothstep(horizon, horizon + 700., point.z);
  tint = vec4(colour, 1.);
  emit(point);
}`;

const FLAT_VERTEX = `${GRAIN_VERTEX}
uniform vec2 origin;
void main() {
  tint = vec4(colour, 1.);
  emit(position + vec3(origin.x, 0., origin.y - float(gl_InstanceID * ${STRETCH})));
  placeGrain();
}`;

type Repeated = Mesh<InstancedBufferGeometry>;

function repeated(builder: MeshBuilder, shading: Shading): Repeated {
  return shadedMesh(copiesOf(builder.build()), shading) as Repeated;
}

/** The road and the country round it, sliding south under the car. */
export class Highway implements Part {
  readonly root = new Group();
  private readonly countries: { origin: Vector2; meshes: Repeated[] }[];
  private readonly archOrigin: Vector2;
  private readonly carY: number;

  constructor(ground: Size) {
    this.carY = playerY(ground);
    const grain = { value: grainTexture() };
    const horizon = { value: this.carY - HORIZON };
    this.countries = COUNTRIES.map((setting) => {
      const { flat, standing } = buildStretch(THEMES[setting]);
      const origin = new Vector2(ground.w / 2, 0);
      const uniforms = { origin: { value: origin }, grain, horizon };
      const meshes = [
        repeated(standing, { layer: 'solid', vertex: STANDING_VERTEX, uniforms }),
        repeated(flat, { layer: 'road', vertex: FLAT_VERTEX, fragment: SUNLIT_FRAGMENT, uniforms }),
      ];
      this.root.add(...meshes);
      return { origin, meshes };
    });
    this.archOrigin = new Vector2(ground.w / 2, 0);
    const uniforms = { origin: { value: this.archOrigin }, horizon };
    this.root.add(
      shadedMesh(buildArch().build(), { layer: 'solid', vertex: STANDING_VERTEX, uniforms }),
    );
  }

  update(frame: Frame): void {
    const travelled = travelledAt(frame) - LINE_LEAD;
    const first = Math.floor((travelled - BEHIND) / STRETCH);
    for (const { meshes } of this.countries) {
      for (const mesh of meshes) mesh.geometry.instanceCount = 0;
    }
    // From far to near, so that each country is left with the place of its nearest stretch.
    for (let stretch = first + STRETCHES_SHOWN - 1; stretch >= first; stretch--) {
      const country = Math.floor(Math.max(0, stretch) / STRETCHES_PER_COUNTRY);
      const { origin, meshes } = this.countries[country % COUNTRIES.length];
      origin.y = this.carY + travelled - stretch * STRETCH;
      for (const mesh of meshes) mesh.geometry.instanceCount++;
    }
    const arch = Math.ceil((travelled - BEHIND) / COUNTRY);
    this.archOrigin.y = this.carY + travelled - arch * COUNTRY;
  }
}
