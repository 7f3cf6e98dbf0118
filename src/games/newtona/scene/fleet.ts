import { Group, Vector3, Vector4 } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { channel } from '../../../render/kit/colour.ts';
import { copiesOf } from '../../../render/kit/instances.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { MOST_CARS, PAINTS } from '../../../render/paints.ts';
import { ROLES } from '../../../render/parts/car-body.ts';
import { preferences } from '../../../render/preferences.ts';
import type { Shot, Viewpoint } from '../../../render/stage.ts';
import { DT } from '../../../sim/time.ts';
import { isFlying } from '../rules/craft.ts';
import type { NewtonaWorld } from '../rules/mode.ts';
import { canStop } from './braking.ts';
import { buildSaucer } from './saucer.ts';
import { buildSignals, SIGNALS_VERTEX } from './signals.ts';

/** Radians by which a saucer leans into a full push. */
const LEAN = 0.16;
/** Units to a CSS pixel past which the signals stop shrinking on screen. */
const LEGIBLE = 0.95;

const UNIFORMS = `
uniform vec4 place[${MOST_CARS}], motion[${MOST_CARS}];
uniform vec3 stops[${MOST_CARS}], paints[${MOST_CARS}];`;

// A wreck is the same hull, charred and torn apart face by face.
const SAUCER_VERTEX = `
void main() {
  vec4 here = place[gl_InstanceID];
  float torn = min(1., 4. * motion[gl_InstanceID].z);
  vec3 point = position;
  point.y -= ${LEAN} * dot(point.xz, here.zw);
  point.xz += torn * (normal.xz * 7. + 3. * sin(40. * normal.zx));
  vec3 lit = colour * (SKYLIGHT + SUNLIGHT * max(0., .4 + .75 * dot(normal, SUN)));
  if (tag.x == ${ROLES.paint}.) lit *= paints[gl_InstanceID];
  if (tag.x == ${ROLES.lamp}.) lit = colour;
  tint = vec4(lit * (1. - .5 * torn), 1.);
  emit(point + vec3(here.x, 1., here.y));
}`;

/** Every craft in one draw call, and their flames and arrows in one more. */
export class Fleet implements Part {
  readonly root = new Group();
  private readonly geometries = [buildSaucer(), buildSignals()].map(copiesOf);
  private readonly uniforms = {
    /** Position and push. */
    place: { value: Array.from({ length: MOST_CARS }, () => new Vector4()) },
    /** Velocity, seconds since a crash, and 1 while it is still racing. */
    motion: { value: Array.from({ length: MOST_CARS }, () => new Vector4()) },
    /** The offset to where it would stop, and 1 if a wall comes first. */
    stops: { value: Array.from({ length: MOST_CARS }, () => new Vector3()) },
    paints: { value: new Float32Array(3 * MOST_CARS) },
    zoom: { value: 1 },
    time: { value: 0 },
  };

  constructor() {
    const { uniforms, geometries } = this;
    this.root.add(
      shadedMesh(geometries[0], { layer: 'solid', vertex: UNIFORMS + SAUCER_VERTEX, uniforms }),
      shadedMesh(geometries[1], { layer: 'air', vertex: UNIFORMS + SIGNALS_VERTEX, uniforms }),
    );
  }

  update({ world, poses, paints, blend }: Frame): void {
    const { state, tuning, course } = world as NewtonaWorld;
    const { place, motion, stops, time } = this.uniforms;
    const now = (state.tick + blend) * DT;
    time.value = preferences.isCalm ? 0 : now % 100;
    for (let index = 0; index < state.cars.length; index++) {
      const craft = state.cars[index];
      const stop = stops.value[index];
      const sinceCrash = craft.crashed ? now - craft.crashTime : 0;
      place.value[index].set(poses[index].x, poses[index].y, craft.pushX, craft.pushY);
      motion.value[index].set(craft.vx, craft.vy, sinceCrash, Number(isFlying(craft)));
      const { colour } = PAINTS[paints[index]];
      for (let i = 0; i < 3; i++) this.uniforms.paints.value[3 * index + i] = channel(colour, i);
      stop.z = canStop(craft, tuning.thrust, course.walls, stop) ? 0 : 1;
    }
    this.geometries[0].instanceCount = this.geometries[1].instanceCount = state.cars.length;
  }

  aim(_frame: Frame, _shot: Shot, { unitsPerPixel }: Viewpoint): void {
    this.uniforms.zoom.value = Math.max(1, unitsPerPixel / LEGIBLE);
  }
}
