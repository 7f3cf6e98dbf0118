// A portrait of a car, drawn from its body's own triangles without the graphics card.

import type { BufferGeometry } from 'three';
import { channel } from '../../render/kit/colour.ts';
import type { Paint } from '../../render/paints.ts';
import { ROLES } from '../../render/parts/car-body.ts';
import { clamp, lerp } from '../../sim/maths.ts';

/** Pixels: over twice its size on the page, which smooths its edges. */
export const PORTRAIT = { w: 360, h: 184 };
const PIXELS_A_UNIT = 10;
/** The row of pixels in which the ground under the car's centre lies. */
const GROUND_ROW = 138;
/** Radians: how far the nose is turned towards the eye, and how far the eye looks down. */
const TURN = 0.62;
const TILT = 0.33;
/** Towards the light: forwards, up and to the car's right. */
const LIGHT = [0.35, 0.8, 0.49];

/** Pixels across and down, units towards the eye, then red, green and blue from 0 to 255. */
type Corner = number[];

function cornerOf({ attributes }: BufferGeometry, at: number, paint: Paint): Corner {
  const { position, normal, colour, tag } = attributes;
  const [x, up, z] = [position.getX(at), position.getY(at), position.getZ(at)];
  const across = x * Math.cos(TURN) - z * Math.sin(TURN);
  const near = x * Math.sin(TURN) + z * Math.cos(TURN);
  const role = tag.getX(at);
  const facing = LIGHT.reduce((sum, part, axis) => sum + part * normal.getComponent(at, axis), 0);
  const light = role === ROLES.lamp ? 1 : 0.62 + 0.46 * Math.max(0, facing);
  const tint = (index: number): number => {
    if (role === ROLES.stripe) return channel(paint.stripes ?? 0xffffff, index);
    if (role !== ROLES.paint) return 1;
    const [tail, nose] = [paint.tail ?? paint.colour, paint.colour];
    return lerp(channel(tail, index), channel(nose, index), clamp((x + 12) / 18, 0, 1));
  };
  return [
    PORTRAIT.w / 2 + PIXELS_A_UNIT * across,
    GROUND_ROW + PIXELS_A_UNIT * (near * Math.sin(TILT) - up * Math.cos(TILT)),
    near * Math.cos(TILT) + up * Math.sin(TILT),
    ...[0, 1, 2].map((index) => 255 * light * tint(index) * colour.getComponent(at, index)),
  ];
}

/** Twice the area between two corners and a point, with the sign of the way round them. */
function areaOf(from: Corner, to: Corner, x: number, y: number): number {
  return (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
}

function fillTriangle(pixels: Uint8ClampedArray, depths: Float32Array, corners: Corner[]): void {
  const [a, b, c] = corners;
  const area = areaOf(a, b, c[0], c[1]);
  // It faces away.
  if (area >= 0) return;
  const span = (axis: number, size: number): number[] => [
    Math.max(0, Math.floor(Math.min(a[axis], b[axis], c[axis]))),
    Math.min(size - 1, Math.max(a[axis], b[axis], c[axis])),
  ];
  const [[left, right], [top, bottom]] = [span(0, PORTRAIT.w), span(1, PORTRAIT.h)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const u = areaOf(b, c, x, y) / area;
      const v = areaOf(c, a, x, y) / area;
      const w = areaOf(a, b, x, y) / area;
      const at = y * PORTRAIT.w + x;
      const depth = u * a[2] + v * b[2] + w * c[2];
      if (u < 0 || v < 0 || w < 0 || depth < depths[at]) continue;
      depths[at] = depth;
      for (let i = 0; i < 3; i++) pixels[4 * at + i] = u * a[3 + i] + v * b[3 + i] + w * c[3 + i];
      pixels[4 * at + 3] = 255;
    }
  }
}

/** Red, green, blue and opacity for each pixel, row by row. */
export function portraitOf(body: BufferGeometry, paint: Paint): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(4 * PORTRAIT.w * PORTRAIT.h);
  const depths = new Float32Array(PORTRAIT.w * PORTRAIT.h).fill(-Infinity);
  const corners = Array.from({ length: body.attributes.position.count }, (_, at) =>
    cornerOf(body, at, paint),
  );
  const order = body.index?.array ?? [];
  for (let first = 0; first < order.length; first += 3)
    fillTriangle(
      pixels,
      depths,
      [0, 1, 2].map((corner) => corners[order[first + corner]]),
    );
  return pixels;
}
