import type { Mesh } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { type Colour, channel, RED } from '../../../render/kit/colour.ts';
import { QuadRing } from '../../../render/kit/quad-ring.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import type { Point } from '../../../sim/geometry.ts';
import { intervalOf, isAutopilot, type LabTuning } from '../rules/parameters.ts';
import { AIM_STEPS } from '../rules/rings.ts';
import { HISTORY, type LabWorld, oldestStep, sampleAt } from '../rules/state.ts';
import { firstSample, takeStep } from '../rules/stepping.ts';

interface Mark {
  colour: Colour;
  radius: number;
  /** Where its rim begins, as a share of the radius, and the opacity inside that. */
  rim: number;
  fill: number;
}

const DOT: Mark = { colour: 0xb81d24, radius: 2.1, rim: 0, fill: 1 };
const FLASH: Mark = { colour: RED, radius: 10, rim: 0.86, fill: 0.22 };
const FORECAST: Mark = { colour: 0x3c4f73, radius: 2.7, rim: 0.52, fill: 0 };

/** The strobe flashes on a whole step, about this many ticks apart. */
const FLASH_TICKS = 24;
/** A sandbox run is forecast this many steps ahead; more would litter the paper as it wraps. */
const LOOK_AHEAD = 24;

const VERTEX = `
attribute vec4 mark;
varying vec4 shape;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2. - 1.;
  shape = vec4(corner, mark.yz);
  tint = vec4(colour, mark.w);
  emit(position + vec3(corner.x, 0., corner.y) * mark.x);
}`;

const FRAGMENT = `
varying vec4 shape;
void main() {
  float reach = length(shape.xy), soft = fwidth(reach);
  float rim = mix(shape.w, 1., clamp((reach - shape.z) / soft + .5, 0., 1.));
  gl_FragColor = vec4(tint.rgb, tint.a * rim * clamp((1. - reach) / soft + .3, 0., 1.));
}`;

/** A dot for each step taken, a strobe of the body, and hollow dots where the autopilot will go. */
export class Trail implements Part {
  readonly root: Mesh;
  private readonly quads = new QuadRing(2 * HISTORY + AIM_STEPS, {
    position: 3,
    mark: 4,
    colour: 3,
  });
  private readonly ahead = { x: 0, y: 0, vx: 0, vy: 0 };
  /** The tuning last seen, and the same with the autopilot on. */
  private seen?: LabTuning;
  private asAutopilot?: LabTuning;

  constructor() {
    const shading = { layer: 'marks', vertex: VERTEX, fragment: FRAGMENT } as const;
    this.root = shadedMesh(this.quads.geometry, shading);
  }

  update(frame: Frame): void {
    const world = frame.world as LabWorld;
    const { state, tuning } = world;
    this.quads.clear();
    if (isAutopilot(tuning) || state.step === 0) this.addForecast(world);
    const stepsPerFlash = Math.ceil(FLASH_TICKS / intervalOf(tuning));
    for (let step = oldestStep(state); step < state.step; step++) {
      const sample = sampleAt(state, step);
      const next = sampleAt(state, step + 1);
      // Marks piled on one spot would only hide how the trail fades.
      if (sample.x === next.x && sample.y === next.y) continue;
      const opacity = Math.min(1, 2.5 * (1 - (state.step - step) / HISTORY));
      if (step % stepsPerFlash === 0) this.add(FLASH, sample, 0.8 * opacity);
      this.add(DOT, sample, opacity);
    }
  }

  /** Before a hands-on run it shows what the sliders would do, so that they always answer. */
  private addForecast({ state, tuning, course }: LabWorld): void {
    if (tuning !== this.seen) this.asAutopilot = { ...tuning, control: 1 };
    this.seen = tuning;
    const { ahead, asAutopilot = tuning } = this;
    const { size } = course.track;
    if (state.step === 0) firstSample(state.cars[0].origin, asAutopilot, size, ahead);
    else Object.assign(ahead, sampleAt(state, state.step));
    const steps = Math.max(LOOK_AHEAD, state.rings.length > 0 ? AIM_STEPS - state.step : 0);
    for (let step = 0; step < steps; step++) {
      takeStep(ahead, ahead, asAutopilot, size);
      this.add(FORECAST, ahead, 0.85 - (0.6 * step) / steps);
    }
  }

  private add({ colour, radius, rim, fill }: Mark, { x, y }: Point, opacity: number): void {
    const { data } = this.quads;
    const first = this.quads.add();
    let at = first;
    data[at++] = x;
    data[at++] = 0;
    data[at++] = y;
    data[at++] = radius;
    data[at++] = rim;
    data[at++] = fill;
    data[at++] = opacity;
    for (let i = 0; i < 3; i++) data[at++] = channel(colour, i);
    this.quads.copyToCorners(first);
  }
}
