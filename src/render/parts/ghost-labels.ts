import { CanvasTexture, type Mesh, type Texture, Vector2, Vector3, Vector4 } from 'three';
import type { ShownGhost } from '../../race/frame.ts';
import { MAX_GHOSTS } from '../../race/named-ghost.ts';
import type { Point } from '../../sim/geometry.ts';
import { clamp, length, lerp, TAU } from '../../sim/maths.ts';
import { copiesOf } from '../kit/instances.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { createPen, type Pen } from '../kit/pen.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { paintCss } from '../paints.ts';
import { MOST_SHOTS, type Viewpoint } from '../stage.ts';

/** CSS pixels: a label's height and greatest width. The sheet has `DENSITY` pixels to each. */
const HEIGHT = 20;
const WIDTH = 128;
const DENSITY = 2;
/** CSS pixels before a name, where its paint is shown, and after it. */
const [INDENT, PADDING] = [19, 8];
/** Units: the height that a label stands at, and how far from the car it has faded away. */
const ROOF = 11;
const RANGE = 900;
/** Units round the player's car that labels keep clear of. */
const CAR_RADIUS = 11;
/** The share of its way to a free place that a label goes each frame. */
const EASING = 0.25;

const VERTEX = `
uniform vec4 labels[${MAX_GHOSTS}];
uniform vec2 picture;
varying vec2 spot;
void main() {
  vec4 label = labels[gl_InstanceID];
  vec2 corner = label.xy + vec2((position.x - .5) * label.z, position.z * ${HEIGHT}.);
  spot = vec2(position.x * label.z / ${WIDTH}., 1. - (float(gl_InstanceID) + 1. - position.z) / ${MAX_GHOSTS}.);
  tint = vec4(label.w);
  gl_Position = vec4(2. * corner / picture, 0., 1.);
}`;

const FRAGMENT = `
uniform sampler2D sheet;
varying vec2 spot;
void main() { gl_FragColor = texture2D(sheet, spot, -.5) * vec4(1., 1., 1., tint.a); }`;

const [right, up, seen, car] = Array.from({ length: 4 }, () => new Vector3());

/** A name over each ghost, of one size at any distance. Those that would overlap are stacked. */
export class GhostLabels {
  readonly root: Mesh;
  /** The middle of each one's foot in CSS pixels from the picture's centre, its width and its opacity. */
  readonly labels = Array.from({ length: MAX_GHOSTS }, () => new Vector4());
  private readonly picture = new Vector2();
  private readonly sheet: { value: Texture<HTMLCanvasElement> | null } = { value: null };
  /** By shot: the pixels by which each has been lifted. */
  private readonly lifts = Array.from({ length: MOST_SHOTS }, () => new Float32Array(MAX_GHOSTS));
  /** Where each one's foot belongs. */
  private readonly feet = new Float32Array(MAX_GHOSTS);
  private order: number[] = [];
  private pen: Pen | undefined;

  constructor() {
    const quad = new MeshBuilder('plain');
    quad.tile({ x: 0, y: 0, w: 1, h: 1 }, 0, 0);
    const geometry = copiesOf(quad.build());
    geometry.instanceCount = MAX_GHOSTS;
    const uniforms = {
      labels: { value: this.labels },
      picture: { value: this.picture },
      sheet: this.sheet,
    };
    this.root = shadedMesh(geometry, {
      layer: 'signs',
      vertex: VERTEX,
      fragment: FRAGMENT,
      uniforms,
    });
    Object.assign(this.root.material, { forceSinglePass: true });
  }

  write(ghosts: readonly Pick<ShownGhost, 'name' | 'paint'>[]): void {
    this.pen ??= createPen(DENSITY * WIDTH, DENSITY * HEIGHT * MAX_GHOSTS);
    const { pen } = this;
    pen.reset();
    pen.scale(DENSITY, DENSITY);
    pen.font = '700 13px system-ui, sans-serif';
    pen.textBaseline = 'middle';
    for (const label of this.labels) label.set(0, 0, 0, 0);
    ghosts.forEach(({ name, paint }, i) => {
      const text = fitted(pen, name);
      const width = Math.min(
        WIDTH,
        2 * Math.ceil((INDENT + pen.measureText(text).width + PADDING) / 2),
      );
      const middle = (i + 0.5) * HEIGHT;
      this.labels[i].z = width;
      pen.fillStyle = 'rgb(18 22 29 / 0.82)';
      pen.beginPath();
      pen.roundRect(0, i * HEIGHT + 1, width, HEIGHT - 2, HEIGHT);
      pen.fill();
      pen.fillStyle = paintCss(paint);
      pen.beginPath();
      pen.arc(HEIGHT / 2, middle, 5, 0, TAU);
      pen.fill();
      pen.fillStyle = '#fff';
      pen.fillText(text, INDENT, middle + 0.5);
    });
    this.order = ghosts.map((_, i) => i);
    this.sheet.value ??= new CanvasTexture(pen.canvas);
    this.sheet.value.needsUpdate = true;
  }

  /** Takes each ghost's position and, as `w`, its opacity; and the followed car's position. */
  place(places: readonly Vector4[], followed: Point, viewpoint: Viewpoint): void {
    const { labels, feet, order } = this;
    const { pane, overhead, slot } = viewpoint;
    this.picture.set(pane.w, pane.h);
    project(followed, ROOF / 2, viewpoint, car);
    for (const i of order) {
      const place = places[i];
      project(place, ROOF, viewpoint, seen);
      const range = length(place.x - followed.x, place.y - followed.y);
      const nearness = Math.max(overhead, clamp(5 * (1 - range / RANGE), 0, 1));
      feet[i] = seen.y + overhead * ROOF * seen.z;
      labels[i].x = seen.x;
      labels[i].w = seen.z > 0 ? place.w * nearness : 0;
    }
    order.sort((a, b) => feet[a] - feet[b]);
    order.forEach((i, rank) => {
      const label = labels[i];
      const foot = feet[i];
      // Those below are in place already, and the highest of them that is in the way decides.
      for (let below = 0; below < rank; below++) {
        const other = labels[order[below]];
        if (other.w > 0.2 && Math.abs(other.x - label.x) < (other.z + label.z) / 2)
          feet[i] = Math.max(feet[i], feet[order[below]] + HEIGHT - 1);
      }
      const lifts = this.lifts[slot];
      lifts[i] = label.w > 0 ? lerp(lifts[i], feet[i] - foot, EASING) : 0;
      label.y = foot + lifts[i];
      const aside = Math.max(0, Math.abs(label.x - car.x) - label.z / 2);
      const above = Math.max(0, Math.abs(label.y + HEIGHT / 2 - car.y) - HEIGHT / 2);
      label.w *= clamp((2 * length(aside, above)) / (CAR_RADIUS * car.z) - 1, 0, 1);
    });
  }
}

/** Writes CSS pixels right of the picture's centre and above it, and the pixels to a unit there, which are negative behind the camera. */
function project({ x, y }: Point, height: number, viewpoint: Viewpoint, target: Vector3): void {
  const { eye, gaze, halfAngle, pane } = viewpoint;
  right.set(-gaze.z, 0, gaze.x).normalize();
  up.crossVectors(right, gaze);
  target.set(x, height, y).sub(eye);
  const scale = length(pane.w, pane.h) / (2 * Math.tan(halfAngle) * target.dot(gaze));
  target.set(scale * target.dot(right), scale * target.dot(up), scale);
}

function fitted(pen: Pen, name: string): string {
  const letters = [...name.slice(0, WIDTH)];
  let text = letters.join('');
  while (pen.measureText(text).width > WIDTH - INDENT - PADDING) {
    letters.pop();
    text = `${letters.join('')}…`;
  }
  return text;
}
