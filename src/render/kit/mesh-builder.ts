import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import { cornersOf as cornersOnGround, type Point, type Rect, turned } from '../../sim/geometry.ts';
import { type Colour, channel } from './colour.ts';
import { SHADOW_X, SHADOW_Y, SKYLIGHT, SUN, SUNLIGHT, type Vec3 } from './sun.ts';

/** Four numbers on each vertex, whose meaning is up to the shader. */
export type Tag = readonly [number, number, number, number];

/** Where a model stands. Its +x points along `heading`. */
export interface Placement extends Point {
  base: number;
  heading: number;
  scale: number;
}

export const AT_ORIGIN: Placement = { x: 0, y: 0, base: 0, heading: 0, scale: 1 };

const sun = new Vector3(...SUN);
const normal = new Vector3();
const diagonal = new Vector3();
const corner = new Vector3();

/** Gathers flat-coloured faces into one geometry, so that they cost one draw call. */
export class MeshBuilder {
  /** These three apply to the faces added from now on. */
  placement = AT_ORIGIN;
  tag: Tag = [0, 0, 0, 0];
  /** The colour of the light, which every colour is multiplied by. */
  daylight: Colour = 0xffffff;
  /** For each convex solid, the points whose hull is its shadow. */
  readonly shadows: Point[][] = [];
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly tags: number[] = [];
  private readonly indices: number[] = [];

  /** A `sunlit` builder bakes the light on each face into its colour. */
  constructor(private readonly lighting: 'sunlit' | 'plain') {}

  get triangles(): number {
    return this.indices.length / 3;
  }

  /** A convex polygon, anticlockwise from outside, in one colour or one for each corner. */
  face(corners: readonly Vec3[], colour: Colour | readonly Colour[]): void {
    const points = corners.map((point) => this.placed(point));
    const { tag } = this;
    const first = this.positions.length / 3;
    const sunshine = this.lighting === 'sunlit' ? sunshineOn(points) : undefined;
    points.forEach((point, index) => {
      const own = typeof colour === 'number' ? colour : colour[index];
      for (let i = 0; i < 3; i++) {
        const light = sunshine === undefined ? 1 : SKYLIGHT[i] + SUNLIGHT[i] * sunshine;
        this.colours.push(channel(own, i) * light * channel(this.daylight, i));
      }
      this.positions.push(point[0], point[1], point[2]);
      this.tags.push(tag[0], tag[1], tag[2], tag[3]);
      if (index >= 2) this.indices.push(first, first + index - 1, first + index);
    });
  }

  /** A face that is seen from both sides. */
  sheet(corners: readonly Vec3[], colour: Colour): void {
    this.face(corners, colour);
    this.face(corners.toReversed(), colour);
  }

  /** A face that gives its own light, such as a lamp or a window. */
  glow(corners: readonly Vec3[], colour: Colour): void {
    this.face(corners, colour);
    for (let at = this.colours.length - 3 * corners.length; at < this.colours.length; at++) {
      this.colours[at] = channel(colour, at % 3);
    }
  }

  /** A level rect, facing up. */
  tile(rect: Rect, height: number, colour: Colour): void {
    this.face(cornersOf(rect, height), colour);
  }

  /** Records the shadow of a convex solid on the level where its model stands. */
  castShadow(points: readonly Vec3[]): void {
    const shadow = points.map((point) => {
      const [x, up, y] = this.placed(point);
      const height = up - this.placement.base;
      return { x: x + height * SHADOW_X, y: y + height * SHADOW_Y };
    });
    this.shadows.push(shadow);
  }

  build(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.positions, 3))
      .setAttribute('colour', new Float32BufferAttribute(this.colours, 3))
      .setAttribute('tag', new Float32BufferAttribute(this.tags, 4))
      .setIndex(this.indices);
  }

  /** For a model that moves, and so is lit by its shader. */
  buildWithNormals(): BufferGeometry {
    const geometry = this.build();
    geometry.computeVertexNormals();
    return geometry;
  }

  /** Where a point of the model being built is in the scene. */
  placed(point: Vec3): Vec3 {
    if (this.placement === AT_ORIGIN) return point;
    const { x, y, base, heading, scale } = this.placement;
    const cos = Math.cos(heading) * scale;
    const sin = Math.sin(heading) * scale;
    const [along, up, across] = point;
    return [x + along * cos - across * sin, base + up * scale, y + along * sin + across * cos];
  }
}

/** Anticlockwise from above. */
export function cornersOf(rect: Rect, height: number): Vec3[] {
  const corners = cornersOnGround(rect);
  return [0, 3, 2, 1].map((i) => [corners[i].x, height, corners[i].y]);
}

/** A part of a rect, given as if that were upright, and turned with it. */
export function partOf(rect: Rect, { x, y, w, h }: Rect): Rect {
  const centre = turned(rect, { x: x + w / 2, y: y + h / 2 });
  return { x: centre.x - w / 2, y: centre.y - h / 2, w, h, angle: rect.angle };
}

export function grown({ x, y, w, h, angle }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by, angle };
}

/** From 0 to 1. Light wraps a little past the terminator, so that shaded sides keep their form. */
function sunshineOn(points: readonly Vec3[]): number {
  normal.fromArray(points[2]).sub(corner.fromArray(points[0]));
  diagonal.fromArray(points[3 % points.length]).sub(corner.fromArray(points[1]));
  return Math.max(0, 0.36 + 0.56 * normal.cross(diagonal).normalize().dot(sun));
}
