import {
  DataArrayTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RedFormat,
  RepeatWrapping,
} from 'three';
import { clamp, lerp } from '../../sim/maths.ts';
import { createGenerator, random, randomBetween, scramble } from '../../sim/random.ts';
import type { Tag } from '../kit/mesh-builder.ts';

/** How strongly each kind of ground shows speckle, pebbles, blotches and scratches. */
const BLENDS = {
  asphalt: [0.2, 0, 0.08, 0],
  paint: [0.12, 0, 0.05, 0],
  gravel: [0.22, 0.45, 0.16, 0],
  grass: [0.18, 0, 0.24, 0],
  leaves: [0.16, 0.2, 0.3, 0],
  sand: [0.1, 0.07, 0.12, 0],
  water: [0, 0, 0.14, 0.12],
  snow: [0.04, 0, 0.07, 0],
  ice: [0.04, 0, 0.2, 0.26],
};

/** The tag of each kind of ground: its layer of the texture, and 1 if it has a grain at all. */
export const GRAINS = Object.fromEntries([
  ...Object.keys(BLENDS).map((kind, layer) => [kind, [layer, 1, 0, 0]]),
  ['smooth', [0, 0, 0, 0]],
]) as Record<keyof typeof BLENDS | 'smooth', Tag>;

/** Units of ground after which the texture repeats. */
export const GRAIN_SPAN = 84;

const SIDE = 256;

/** In camera heights: the depths over which grain fades, as it blurs to nothing at so low an angle. */
const [FADE_START, FADE_END] = [6, 9];

/** GLSL. The vertex shader calls `placeGrain` after `emit`, and the fragment shader `grained`. */
export const GRAIN_VERTEX = `
varying vec4 grainPlace;
void placeGrain() {
  float strength = (${FADE_END}. - gl_Position.w / EYE.y) / ${FADE_END - FADE_START}.;
  grainPlace = vec4(position.xz / ${GRAIN_SPAN}., tag.x, strength * tag.y);
}`;

// A lookup is half of what a pixel of ground costs a software renderer, so none is wasted.
// The negative bias stands in for anisotropic filtering, which such renderers are slow at too.
export const GRAIN_FRAGMENT = `
uniform sampler2DArray grain;
varying vec4 grainPlace;
vec3 grained(vec3 colour) {
  if (grainPlace.w > 0.)
    colour *= 1. + min(grainPlace.w, 1.) * (texture(grain, grainPlace.xyz, -.7).r - .5);
  return colour;
}`;

let texels: Uint8Array | undefined;

/** A tiling layer for each kind of ground, which varies about a half. */
export function grainTexture(): DataArrayTexture {
  texels ??= blendPatterns(paintPatterns());
  const texture = new DataArrayTexture(texels, SIDE, SIDE, Object.keys(BLENDS).length);
  texture.format = RedFormat;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

function blendPatterns(patterns: Uint8Array): Uint8Array {
  const blends = Object.values(BLENDS);
  const data = new Uint8Array(blends.length * SIDE * SIDE);
  blends.forEach((weights, layer) => {
    for (let texel = 0; texel < SIDE * SIDE; texel++) {
      let value = 128;
      for (let i = 0; i < 4; i++) value += weights[i] * (patterns[4 * texel + i] - 128);
      data[layer * SIDE * SIDE + texel] = Math.round(value);
    }
  });
  return data;
}

/** The four patterns, interleaved. */
function paintPatterns(): Uint8Array {
  const data = new Uint8Array(4 * SIDE * SIDE).fill(128);
  const put = (x: number, y: number, pattern: number, value: number): void => {
    data[4 * ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) + pattern] = 255 * clamp(value, 0, 1);
  };
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      put(x, y, 0, 0.6 * noise(x, y, 1) + 0.4 * noise(x, y, 4));
      put(x, y, 2, 0.45 * noise(x, y, 64) + 0.35 * noise(x, y, 16) + 0.2 * noise(x, y, 8));
    }
  }
  const generator = createGenerator(1);
  const anywhere = (): number => random(generator) * SIDE;
  for (let pebble = 0; pebble < 3600; pebble++) {
    const [x, y, tone] = [anywhere(), anywhere(), randomBetween(generator, 0.2, 1)];
    const size = pebble % 5 ? 2 : 3;
    for (let i = 0; i < size * size; i++) {
      const isShaded = i % size === size - 1;
      put(x + (i % size), y + i / size, 1, isShaded ? tone - 0.45 : tone);
    }
  }
  for (let scratch = 0; scratch < 46; scratch++) {
    const [x, y, angle] = [anywhere(), anywhere(), (scratch % 3) + 0.5 * random(generator)];
    const reach = randomBetween(generator, 20, 90);
    for (let i = 0; i < reach; i++) put(x + i * Math.cos(angle), y + i * Math.sin(angle), 3, 1);
  }
  return data;
}

/** Value noise from 0 to 1 that tiles, with features `cell` texels across. */
function noise(x: number, y: number, cell: number): number {
  const cells = SIDE / cell;
  const at = (right: number, down: number): number => {
    const column = (Math.floor(x / cell) + right) % cells;
    const row = (Math.floor(y / cell) + down) % cells;
    return (scramble((cell * SIDE + row) * SIDE + column) >>> 0) / 2 ** 32;
  };
  const across = (x / cell) % 1;
  return lerp(lerp(at(0, 0), at(1, 0), across), lerp(at(0, 1), at(1, 1), across), (y / cell) % 1);
}
