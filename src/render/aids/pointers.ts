import { type Mesh, Vector4 } from 'three';
import type { Frame } from '../../race/frame.ts';
import { HALF_LENGTH, speedOf } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import type { Part } from '../compose.ts';
import { WHITE } from '../kit/colour.ts';
import { MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { band, circle } from '../kit/solids.ts';
import type { Shot, Viewpoint } from '../stage.ts';

const CYAN = 0x43d9f0;
const YELLOW = 0xffc933;
/** Units: the heading arrow's length, and the velocity arrow's for each unit a second. */
const HEADING_LENGTH = 42;
const LENGTH_PER_SPEED = 0.22;
/** CSS pixels that a line's half width never shrinks below. */
const MIN_HALF_WIDTH = 1.2;

// The first tag picks the figure. The second is 1 at an arrow's far end, which its length moves out.
const VERTEX = `
uniform vec4 figures[4];
uniform float size;
void main() {
  vec4 figure = figures[int(tag.x)];
  vec2 shape = position.xz * size + vec2(mix(tag.z, figure.w, step(-.5, position.y)) * tag.y, 0.);
  vec2 point = figure.xy + turned(shape, figure.z) * step(0., figure.w);
  tint = vec4(colour, .95);
  emit(vec3(point.x, 1., point.y));
}`;

/** Heading (white) and velocity (cyan) arrows on the followed car, and two rings for a chart's cursor. */
export class Pointers implements Part {
  readonly root: Mesh;
  showsArrows = false;
  /** Each has a place, a direction and a length; a negative length hides it. */
  private readonly figures = Array.from({ length: 4 }, () => new Vector4(0, 0, 0, -1));
  private readonly size = { value: 1 };

  constructor() {
    const mesh = new MeshBuilder('plain');
    [WHITE, CYAN].forEach((colour, figure) => {
      // A height of −1 marks the near end, which stays clear of the body.
      mesh.tag = [figure, 1, HALF_LENGTH + 2, 0];
      mesh.face(
        [
          [0, -1, 1],
          [0, 0, 1],
          [0, 0, -1],
          [0, -1, -1],
        ],
        colour,
      );
      mesh.face(
        [
          [0, 0, 4],
          [9, 0, 0],
          [0, 0, -4],
        ],
        colour,
      );
    });
    [YELLOW, CYAN].forEach((colour, ring) => {
      mesh.tag = [2 + ring, 0, 0, 0];
      band(mesh, circle(20, 10 - 3.5 * ring, 0), circle(20, 7 - 3.5 * ring, 0), colour);
    });
    const uniforms = { figures: { value: this.figures }, size: this.size };
    this.root = shadedMesh(mesh.build(), { layer: 'signs', vertex: VERTEX, uniforms });
  }

  mark(first?: Point, second?: Point): void {
    [first, second].forEach((point, ring) => {
      this.figures[2 + ring].set(point?.x ?? 0, point?.y ?? 0, 0, point ? 0 : -1);
    });
  }

  aim({ poses, world }: Frame, shot: Shot, { unitsPerPixel, overhead }: Viewpoint): void {
    const { x, y, heading } = poses[shot.car];
    const car = world.state.cars[shot.car];
    const speed = speedOf(car);
    const reach = HALF_LENGTH + 2 + LENGTH_PER_SPEED * speed;
    this.size.value = Math.max(0.6, MIN_HALF_WIDTH * unitsPerPixel * overhead);
    this.figures[0].set(x, y, heading, this.showsArrows ? HEADING_LENGTH : -1);
    this.figures[1].set(
      x,
      y,
      Math.atan2(car.vy, car.vx),
      this.showsArrows && speed > 1 ? reach : -1,
    );
  }
}
