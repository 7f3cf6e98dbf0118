import { type Mesh, Vector4 } from 'three';
import type { Frame } from '../../../race/frame.ts';
import type { Part } from '../../../render/compose.ts';
import { type Colour, channel } from '../../../render/kit/colour.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import type { Shot } from '../../../render/stage.ts';
import type { Point } from '../../../sim/geometry.ts';
import { length } from '../../../sim/maths.ts';
import { isAutopilot } from '../rules/parameters.ts';
import type { LabWorld } from '../rules/state.ts';

export interface Quantity {
  letter: string;
  colour: Colour;
  /** Units of shaft for each unit of the quantity. */
  scale: number;
  /** The shaft's half width, and how many heads it has. */
  girth: number;
  heads: number;
  read(world: LabWorld, car: number, target: Point): void;
}

export const VELOCITY: Quantity = {
  letter: 'v',
  colour: 0x1668e3,
  scale: 5,
  girth: 2.6,
  heads: 1,
  read({ state }, car, target) {
    target.x = state.cars[car].vx;
    target.y = state.cars[car].vy;
  },
};

export const ACCELERATION: Quantity = {
  letter: 'a',
  colour: 0xf57c00,
  scale: 30,
  girth: 1.6,
  heads: 2,
  read({ tuning }, _car, target) {
    target.x = isAutopilot(tuning) ? tuning.accelerationX : 0;
    target.y = isAutopilot(tuning) ? tuning.accelerationY : 0;
  },
};

/** Units: from the body's centre to the tail, the longest shaft, and the head. */
const CLEARANCE = 17;
const MAX_SHAFT = 150;
const HEAD = 11;

// The red of a vertex's colour is how much of the shaft's length it moves by.
const VERTEX = `
uniform vec4 place;
uniform vec3 ink;
void main() {
  vec2 along = vec2(${CLEARANCE}. + position.x + colour.r * place.w, position.z);
  vec2 point = place.xy + turned(along, place.z);
  tint = vec4(mix(ink, vec3(1.), colour.g), 1.);
  emit(vec3(point.x, 0., point.y));
}`;

const vector: Point = { x: 0, y: 0 };

/** Where an arrow points, and the units from the body to its tip: 0 when there is no arrow. */
export function measureArrow(
  quantity: Quantity,
  frame: Frame,
  car: number,
  target: { angle: number; reach: number },
): void {
  quantity.read(frame.world as LabWorld, car, vector);
  const shaft = Math.min(MAX_SHAFT, quantity.scale * length(vector.x, vector.y));
  target.angle = Math.atan2(vector.y, vector.x);
  target.reach = shaft > 0.01 ? CLEARANCE + shaft + HEAD : 0;
}

/** One quantity as an arrow from the followed body, with a shaft in proportion to it. */
export class Arrow implements Part {
  readonly root: Mesh;
  /** The body's position, the direction and the shaft's length. */
  private readonly place = new Vector4();
  private readonly measured = { angle: 0, reach: 0 };

  constructor(private readonly quantity: Quantity) {
    const mesh = new MeshBuilder('plain');
    for (const [edge, tail] of [
      [1, 0x00ff00],
      [0, 0],
    ]) {
      const tip = tail | 0xff0000;
      const [half, wing] = [quantity.girth + edge, quantity.girth + 4 + 2 * edge];
      mesh.face(
        [
          [-edge, 0, -half],
          [-edge, 0, half],
          [1, 0, half],
          [1, 0, -half],
        ],
        [tail, tail, tip, tip],
      );
      for (let head = 0; head < quantity.heads; head++) {
        const back = -6 * head;
        mesh.face(
          [
            [back - edge, 0, -wing],
            [back - edge, 0, wing],
            [back + HEAD + 2 * edge, 0, 0],
          ],
          tip,
        );
      }
    }
    const ink = [0, 1, 2].map((index) => channel(quantity.colour, index));
    const uniforms = { place: { value: this.place }, ink: { value: ink } };
    this.root = shadedMesh(mesh.build(), { layer: 'glass', vertex: VERTEX, uniforms });
  }

  aim(frame: Frame, { car }: Shot): void {
    const { measured } = this;
    measureArrow(this.quantity, frame, car, measured);
    const { x, y } = frame.poses[car];
    this.place.set(x, y, measured.angle, measured.reach - CLEARANCE - HEAD);
    this.root.visible = measured.reach > 0;
  }
}
