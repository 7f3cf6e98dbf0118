import { type Mesh, Vector2 } from 'three';
import type { Frame } from '../../race/frame.ts';
import { overlaps, type Rect } from '../../sim/geometry.ts';
import { DT } from '../../sim/time.ts';
import type { World } from '../../sim/world.ts';
import type { Part } from '../compose.ts';
import { cornersOf, grown, MeshBuilder, partOf } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { band } from '../kit/solids.ts';
import { MOST_CARS } from '../paints.ts';
import { preferences } from '../preferences.ts';
import type { Shot } from '../stage.ts';

/** Units. */
const HEIGHT = 11;
export const NEXT_GATE_HEIGHT = 22;
const FRAME = 1.3;
/** Seconds in which a gate that was passed sinks back, and the next one rises. */
const HANDOVER = 0.6;
/** Gates on one another past which each shows only in its turn; all at once are a slow fog. */
const HEAP = 16;

/** Opacities go in the blue channel of a vertex's colour. */
const [SOLID, PANE_FOOT, FLOOR, PANE_TOP] = [0xf0, 0x78, 0x48, 0x20];

const VERTEX = `
uniform float next, rise;
uniform vec2 passed;
varying vec2 ripple;
void main() {
  float isNext = float(tag.x == next), glow = float(tag.x == passed.x) * passed.y;
  vec3 point = position * max(1. - tag.z, sign(isNext + glow));
  point.y *= rise * mix(${HEIGHT}., ${NEXT_GATE_HEIGHT}., max(isNext * (1. - passed.y), glow));
  tint = mix(vec4(.15, .88, 1., colour.b * (.45 + .45 * colour.b)), vec4(1., .84, .1, colour.b * (.6 + .65 * colour.b)), isNext);
  tint = mix(tint, vec4(.45, 1., .5, colour.b * (.55 + .7 * colour.b)), glow);
  ripple = vec2(3. * position.y, isNext * tag.y);
  emit(point);
  // The next gate comes forward to a little past the car, so no scenery can hide it.
  if (isNext > 0.) gl_Position.z = min(gl_Position.z, .85 * gl_Position.w);
}`;

// Bands rise through the next gate's panes, so that it differs by more than colour.
const FRAGMENT = `
uniform float time;
varying vec2 ripple;
void main() {
  float rising = fract(ripple.x - time);
  gl_FragColor = vec4(tint.rgb, tint.a * (1. + ripple.y * (rising - .5)) * clamp(1.2 - haze, 0., 1.));
}`;

/** Adds faces whose tag is the gate's index, whether they ripple, and whether they show only in its turn. */
type GateShape = (mesh: MeshBuilder, gate: Rect, isFinish: boolean) => void;

/** A translucent volume on each checkpoint: cyan, or yellow, taller and rippling for the next. One just passed glows green. */
export class Gates implements Part {
  readonly root: Mesh;
  private readonly uniforms = {
    next: { value: 0 },
    rise: { value: 1 },
    time: { value: 0 },
    passed: { value: new Vector2() },
  };
  /** By car: the tick on which it last passed a gate. */
  private readonly passedAt = new Float64Array(MOST_CARS);

  constructor(checkpoints: readonly Rect[], addShape: GateShape = addVolume) {
    const mesh = new MeshBuilder('plain');
    checkpoints.forEach((rect, index) => {
      const isHeaped = checkpoints.filter((other) => overlaps(rect, other)).length > HEAP;
      mesh.tag = [index, 0, Number(isHeaped), 0];
      addShape(mesh, rect, index === checkpoints.length - 1);
    });
    const { uniforms } = this;
    this.root = shadedMesh(mesh.build(), {
      layer: 'glass',
      vertex: VERTEX,
      fragment: FRAGMENT,
      uniforms,
    });
  }

  reset(): void {
    this.passedAt.fill(-Infinity);
  }

  afterTick({ events, state }: World): void {
    for (let i = 0; i < events.count; i++) {
      const { kind, car } = events.list[i];
      if (kind === 'gate' || kind === 'lap') this.passedAt[car] = state.tick;
    }
  }

  update(_frame: Frame, seconds: number): void {
    if (preferences.isCalm) return;
    this.uniforms.time.value = (this.uniforms.time.value + 1.2 * seconds) % 1;
  }

  aim({ world }: Frame, shot: Shot): void {
    const next = world.state.cars[shot.car].checkpoint;
    const gates = world.course.track.checkpoints.length;
    const since = (world.state.tick - this.passedAt[shot.car]) * DT;
    const glow = preferences.isCalm || shot.framing ? 0 : Math.max(0, 1 - since / HANDOVER);
    this.uniforms.next.value = shot.framing ? -1 : next;
    // A trackside camera would be looking through them, so they lie flat.
    this.uniforms.rise.value = shot.framing ? 0 : 1;
    this.uniforms.passed.value.set((next + gates - 1) % gates, glow);
  }
}

/** One unit tall; the shader gives it its height. */
function addVolume(mesh: MeshBuilder, rect: Rect): void {
  const frame = Math.min(FRAME, rect.w / 2, rect.h / 2);
  const inside = grown(rect, -frame);
  mesh.tile(inside, 0, FLOOR);
  band(mesh, cornersOf(rect, 0), cornersOf(inside, 0), SOLID);
  band(mesh, cornersOf(rect, 0.97), cornersOf(rect, 1), SOLID);
  for (const x of [rect.x, rect.x + rect.w - frame]) {
    for (const y of [rect.y, rect.y + rect.h - frame]) {
      const post = partOf(rect, { x, y, w: frame, h: frame });
      band(mesh, cornersOf(post, 0), cornersOf(post, 1), SOLID);
    }
  }
  mesh.tag = [mesh.tag[0], 1, mesh.tag[2], 0];
  band(mesh, cornersOf(rect, 0), cornersOf(rect, 1), PANE_FOOT, PANE_TOP);
}
