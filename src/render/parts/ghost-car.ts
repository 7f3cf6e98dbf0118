import { BufferGeometry, FrontSide, type Mesh, type ShaderMaterial, Vector4 } from 'three';
import type { Frame } from '../../race/frame.ts';
import { distance, type Point } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Part } from '../compose.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { WING_GLSL } from './car-body.ts';
import type { Bodies } from './cars.ts';

/** Units from the player's car at which the ghost is fully seen; on top of it, it would hide it. */
const CLEAR_OF_CAR = 26;

export function ghostOpacity(ghost: Point, car: Point): number {
  return clamp(distance(ghost, car) / CLEAR_OF_CAR, 0, 1) ** 2;
}

const VERTEX = `${WING_GLSL}
uniform vec4 place;
uniform float wing;
void main() {
  vec3 point = winged(wing), facing = normal;
  point.xz = place.xy + turned(point.xz, place.z);
  facing.xz = turned(facing.xz, place.z);
  vec3 toEye = EYE - point;
  float rim = 1. - abs(dot(facing, normalize(toEye)));
  vec3 shade = mix(vec3(.35, .62, .9), vec3(.9, .98, 1.), clamp(colour.g + rim * .4, 0., 1.));
  tint = vec4(shade, place.w * (.42 + .25 * rim) * smoothstep(25., 50., length(toEye)));
  emit(point);
}`;

/** A translucent vehicle at the frame's ghost pose. */
export class GhostCar implements Part {
  readonly root: Mesh;
  /** Position, heading and opacity. */
  private readonly place = new Vector4();
  private readonly wing = { value: 0 };
  /** The one whose body it has. */
  private vehicle: Vehicle | undefined;

  constructor(private readonly bodyOf: Bodies) {
    const uniforms = { place: { value: this.place }, wing: this.wing };
    this.root = shadedMesh(new BufferGeometry(), { layer: 'glass', vertex: VERTEX, uniforms });
    (this.root.material as ShaderMaterial).side = FrontSide;
  }

  update({ ghost, ghostModel, poses }: Frame): void {
    this.root.visible = false;
    if (!ghost || !ghostModel) return;
    if (ghostModel.vehicle !== this.vehicle) {
      const body = this.bodyOf(ghostModel.vehicle);
      if (!body) return;
      this.root.geometry.dispose();
      this.root.geometry = body;
      this.vehicle = ghostModel.vehicle;
    }
    const opacity = ghostOpacity(ghost, poses[0]);
    this.root.visible = opacity > 0;
    this.place.set(ghost.x, ghost.y, ghost.heading, opacity);
    this.wing.value = ghostModel.tuning.wing ?? 0;
  }
}
