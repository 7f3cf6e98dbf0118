import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import { clamp, lerp } from '../../sim/maths.ts';
import { createGenerator, random, randomBetween, scramble } from '../../sim/random.ts';
import type { Tag } from '../kit/mesh-builder.ts';

/** How strongly each kind of ground shows the texture's speckle, pebbles, blotches and scratches. */
export const GRAINS = {
  asphalt: [0.2, 0, 0.08, 0],
  paint: [0.12, 0, 0.05, 0],
  gravel: [0.22, 0.45, 0.16, 0],
  grass: [0.18, 0, 0.24, 0],
  leaves: [0.16, 0.2, 0.3, 0],
  sand: [0.1, 0.07, 0.12, 0],
  water: [0, 0, 0.14, 0.12],
  snow: [0.04, 0, 0.07, 0],
  ice: [0.04, 0, 0.2, 0.26],
} satisfies Record<string, Tag>;

/** Units of ground after which the texture repeats. */
export const GRAIN_SPAN = 84;

const SIDE = 256;

let texels: Uint8Array | undefined;

/** Four tiling patterns, one in each channel, that vary about a half. */
export function grainTexture(): DataTexture {
  texels ??= paintGrain();
  const texture = new DataTexture(texels, SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

function paintGrain(): Uint8Array {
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
