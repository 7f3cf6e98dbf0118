// The land that a road runs through. On the coast it follows the road, with the sea on either hand.

import {
  Color,
  DataTexture,
  LinearFilter,
  type Mesh,
  RGFormat,
  type Texture,
  Vector4,
} from 'three';
import { distance, type Point, type Rect, type Size } from '../../sim/geometry.ts';
import { clamp, lerp } from '../../sim/maths.ts';
import { scramble } from '../../sim/random.ts';
import type { CentreLine } from '../../sim/road.ts';
import { type Colour, channel, darken, mix } from '../kit/colour.ts';
import { cornersOf, grown, MeshBuilder } from '../kit/mesh-builder.ts';
import { shadedMesh } from '../kit/shaded-mesh.ts';
import { band } from '../kit/solids.ts';
import { GRAIN_FRAGMENT, GRAIN_VERTEX } from '../scenery/grain.ts';
import type { Theme } from '../scenery/model.ts';
import { LIE_AT } from './shaders.ts';

/** Units: the side of a texel, and the furthest from a road that the map tells apart. */
const TEXEL = 40;
export const FAR_FROM_ROAD = 460;
/** Units from the barriers at which the sea begins, and the most that the shore wanders outwards. */
const BEACH = 58;
const BAYS = 150;
/** Units a side of the land's tiles. Huge triangles map textures imprecisely. */
const TILE = 1500;
const RINGS = [3000, 40_000];

/** From 0 to 1, in swells about `size` units across. */
export function swellAt({ x, y }: Point, size: number): number {
  const [column, row] = [Math.floor(x / size), Math.floor(y / size)];
  const at = (right: number, down: number): number =>
    (scramble(size + 7919 * (column + right) + 104_729 * (row + down)) >>> 0) / 2 ** 32;
  const eased = (share: number): number => share * share * (3 - 2 * share);
  const across = eased(x / size - column);
  return lerp(
    lerp(at(0, 0), at(1, 0), across),
    lerp(at(0, 1), at(1, 1), across),
    eased(y / size - row),
  );
}

/** Roughly how far each place is from the nearest barrier. */
export class LandMap {
  readonly area: Rect;
  private readonly columns: number;
  private readonly rows: number;
  private readonly gaps: Float32Array;

  constructor(lines: readonly CentreLine[], size: Size) {
    const margin = FAR_FROM_ROAD + 2 * TEXEL;
    this.columns = 2 * Math.ceil((size.w / 2 + margin) / TEXEL);
    this.rows = 2 * Math.ceil((size.h / 2 + margin) / TEXEL);
    this.area = { x: -margin, y: -margin, w: this.columns * TEXEL, h: this.rows * TEXEL };
    this.gaps = new Float32Array(this.columns * this.rows).fill(FAR_FROM_ROAD);
    let last: Point = { x: Infinity, y: 0 };
    for (const section of lines.flatMap(({ sections }) => sections)) {
      if (distance(last, section) < TEXEL) continue;
      last = section;
      this.stamp(section, Math.max(...section.walls));
    }
  }

  /** Units, up to `FAR_FROM_ROAD`. */
  gapAt({ x, y }: Point): number {
    const column = clamp(Math.floor((x - this.area.x) / TEXEL), 0, this.columns - 1);
    const row = clamp(Math.floor((y - this.area.y) / TEXEL), 0, this.rows - 1);
    return this.gaps[row * this.columns + column];
  }

  /** Units out to sea, on a coast; negative on land. */
  offshoreAt(point: Point, gap = this.gapAt(point)): number {
    return gap - BEACH - BAYS * swellAt(point, 330) ** 1.5;
  }

  /** Red is the gap, or on a coast the way out to sea from 100 units inland. Green is a swell. */
  texture(isCoast: boolean): Texture {
    const { columns, rows, gaps, area } = this;
    const data = new Uint8ClampedArray(2 * gaps.length);
    gaps.forEach((gap, at) => {
      const isFar = gap === FAR_FROM_ROAD;
      data[2 * at] = 255;
      data[2 * at + 1] = 128;
      if (isFar) return;
      const x = area.x + ((at % columns) + 0.5) * TEXEL;
      const point = { x, y: area.y + (Math.floor(at / columns) + 0.5) * TEXEL };
      data[2 * at] = isCoast ? 100 + this.offshoreAt(point, gap) : gap;
      data[2 * at + 1] +=
        255 * (swellAt(point, 130) - 0.5) * Math.min(1, 4 - (4 * gap) / FAR_FROM_ROAD);
    });
    const texture = new DataTexture(new Uint8Array(data.buffer), columns, rows, RGFormat);
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return texture;
  }

  private stamp({ x, y }: Point, radius: number): void {
    const { columns, rows, gaps, area } = this;
    const reach = (FAR_FROM_ROAD + radius) / TEXEL;
    const [across, down] = [(x - area.x) / TEXEL - 0.5, (y - area.y) / TEXEL - 0.5];
    const [left, right] = [
      Math.max(0, Math.ceil(across - reach)),
      Math.min(columns, across + reach),
    ];
    for (
      let row = Math.max(0, Math.ceil(down - reach));
      row < Math.min(rows, down + reach);
      row++
    ) {
      for (let column = left; column < right; column++) {
        const gap = TEXEL * Math.sqrt((column - across) ** 2 + (row - down) ** 2) - radius;
        if (gap < gaps[row * columns + column]) gaps[row * columns + column] = gap;
      }
    }
  }
}

const VERTEX = `${GRAIN_VERTEX}${LIE_AT}
uniform vec4 area;
varying vec2 place;
void main() {
  place = (position.xz - area.xy) / area.zw;
  emit(position);
  placeGrain();
  lieAt(0.);
}`;

const fragmentWith = (colouring: string): string => `${GRAIN_FRAGMENT}
uniform sampler2D map;
uniform vec3 tones[5];
varying vec2 place;
void main() {
  vec2 here = textureLod(map, place, 0.).rg;
  float units = 255. * here.r;
  vec3 land = mix(tones[0], tones[1], smoothstep(.3, .75, here.g));
  ${colouring}
  gl_FragColor = vec4(hazed(grained(land)), 1.);
}`;

const INLAND = fragmentWith('land = mix(tones[2], land, smoothstep(6., 44., units));');

const COAST = fragmentWith(`
  land = mix(land, tones[2], smoothstep(82., 98., units));
  vec3 sea = mix(tones[3], tones[4], smoothstep(112., 250., units));
  sea = mix(vec3(1.), sea, smoothstep(102., 110., units));
  land = mix(land, sea, smoothstep(99., 100.5, units));`);

/** All the way to the horizon, in one call. The road hides it before it is shaded. */
export function landMesh(map: LandMap, theme: Theme, grain: Texture): Mesh {
  const { area } = map;
  const { land, verge, sea, foliage, daylight = 0xffffff } = theme;
  const mesh = new MeshBuilder('plain');
  mesh.tag = theme.landGrain;
  const [columns, rows] = [Math.ceil(area.w / TILE), Math.ceil(area.h / TILE)];
  const [w, h] = [area.w / columns, area.h / rows];
  for (let i = 0; i < columns * rows; i++) {
    // They overlap, as the rings round them share no corners with them.
    const tile = { x: area.x + (i % columns) * w, y: area.y + Math.floor(i / columns) * h, w, h };
    mesh.tile(grown(tile, 1), 0, 0);
  }
  RINGS.forEach((reach, i) => {
    band(mesh, cornersOf(grown(area, reach), 0), cornersOf(grown(area, RINGS[i - 1] ?? 0), 0), 0);
  });
  const tones = sea
    ? [theme.infield, land, darken(verge, 0.08), sea.shallow, sea.deep]
    : [theme.infield, mix(darken(land, 0.05), foliage[0], 0.1), verge, land, land];
  const lit = (colour: Colour): Color =>
    new Color().fromArray([0, 1, 2].map((i) => channel(colour, i) * channel(daylight, i)));
  const root = shadedMesh(mesh.build(), {
    layer: 'road',
    vertex: VERTEX,
    fragment: sea ? COAST : INLAND,
    uniforms: {
      grain: { value: grain },
      map: { value: map.texture(sea !== undefined) },
      area: { value: new Vector4(area.x, area.y, area.w, area.h) },
      tones: { value: tones.map(lit) },
    },
  });
  root.renderOrder += 0.5;
  return root;
}
