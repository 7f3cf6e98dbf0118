import { TAU } from '../../sim/maths.ts';
import { type Generator, pick, randomBetween } from '../../sim/random.ts';
import { type Colour, darken, mix } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import { band, circle, lathe, loft, type Ring } from '../kit/solids.ts';
import type { Vec3 } from '../kit/sun.ts';
import type { Model } from './model.ts';

const BARK = 0x8a5a3c;
const SNOW = 0xffffff;
const SUNNY_LEAF = 0xe4f07a;

export const broadleaf: Model = {
  radius: 11,
  height: 26,
  build(mesh, theme, generator) {
    const leaf = pick(generator, theme.foliage);
    addTrunk(mesh, 2.2, 20);
    const crown = [circle(6, 0, 4.5), circle(6, 11, 10.5), circle(6, 9, 21), circle(6, 0, 26)];
    const colours = [
      darken(leaf, 0.3),
      darken(leaf, 0.04),
      mix(leaf, SUNNY_LEAF, 0.2),
      mix(leaf, SUNNY_LEAF, 0.4),
    ];
    loft(
      mesh,
      crown.map((ring) => roughened(ring, generator, 0.14, 1.6)),
      colours,
    );
  },
};

export const poplar: Model = {
  radius: 7,
  height: 30,
  build(mesh, theme, generator) {
    const leaf = pick(generator, theme.foliage);
    addTrunk(mesh, 1.8, 14);
    const colours = [darken(leaf, 0.3), darken(leaf, 0.08), leaf, mix(leaf, SUNNY_LEAF, 0.3)];
    lathe(mesh, 5, [0, 3, 6.5, 9, 5, 20, 0, 30], colours);
  },
};

export const pine = conifer((leaf) => mix(leaf, SUNNY_LEAF, 0.25));
export const snowyPine = conifer(() => SNOW);

export const bush: Model = {
  radius: 6,
  height: 6,
  build(mesh, theme, generator) {
    const leaf = pick(generator, theme.foliage);
    const rings = [
      circle(5, 5, 0),
      roughened(circle(5, 6, 3.4), generator, 0.3, 1),
      circle(5, 0, 6),
    ];
    loft(mesh, rings, [darken(leaf, 0.3), leaf, mix(leaf, SUNNY_LEAF, 0.35)]);
  },
};

export const boulder: Model = {
  radius: 8,
  height: 9,
  build(mesh, theme, generator) {
    const rings = [
      roughened(circle(5, 8, 0), generator, 0.25, 0),
      roughened(circle(5, 6.4, 6), generator, 0.35, 1.8),
      circle(5, 0, 8.5, 1),
    ];
    loft(mesh, rings, [darken(theme.stone, 0.15), theme.stone, mix(theme.stone, theme.land, 0.7)]);
  },
};

export const cactus: Model = {
  radius: 6,
  height: 20,
  build(mesh, theme, generator) {
    const green = pick(generator, theme.foliage);
    const colours = [darken(green, 0.2), green, mix(green, SUNNY_LEAF, 0.4)];
    lathe(mesh, 4, [2, 0, 2.2, 18, 0, 20], colours);
    for (const side of [-1, 1]) {
      const elbow = randomBetween(generator, 7, 11);
      const arm = [
        circle(3, 0, elbow - 3),
        circle(3, 1.6, elbow, 4.3 * side),
        circle(3, 1.4, elbow + 6, 4.5 * side),
      ];
      loft(mesh, arm, colours);
    }
  },
};

export const palm: Model = {
  radius: 12,
  height: 26,
  build(mesh, theme, generator) {
    const leaf = pick(generator, theme.foliage);
    const colours = [darken(leaf, 0.1), mix(leaf, SUNNY_LEAF, 0.3), leaf];
    addTrunk(mesh, 2, 26);
    for (let frond = 0; frond < 6; frond++) {
      const angle = (frond / 6) * TAU;
      const at = (turn: number, out: number, height: number): Vec3 => [
        out * Math.cos(angle + turn),
        height,
        -out * Math.sin(angle + turn),
      ];
      const [stem, left, right] = [at(0, 0, 22.5), at(-0.36, 6.5, 25), at(0.36, 6.5, 25)];
      const tip = at(0, 12, randomBetween(generator, 17, 21));
      for (const face of [
        [stem, left, right],
        [tip, right, left],
      ]) {
        mesh.face(face, colours);
        mesh.face(face.toReversed(), darken(leaf, 0.1));
      }
      mesh.castShadow([stem, left, right, tip]);
    }
  },
};

/** A ring with each point pulled in by up to `share`, and raised or lowered by up to `lift`. */
export function roughened(ring: Ring, generator: Generator, share: number, lift: number): Ring {
  if (ring.length === 1) return ring;
  return ring.map(([x, height, z]) => {
    const kept = randomBetween(generator, 1 - share, 1);
    return [x * kept, height + randomBetween(generator, -lift, lift), z * kept];
  });
}

function conifer(tipOf: (leaf: Colour) => Colour): Model {
  return {
    radius: 9,
    height: 28,
    build(mesh, theme, generator) {
      const leaf = darken(pick(generator, theme.foliage.slice(0, 4)), 0.1);
      for (let tier = 0; tier < 3; tier++) {
        const profile = [9 - 2.2 * tier, 1.5 + 7.5 * tier, 0, 17 + 5.5 * tier];
        lathe(mesh, 5, profile, [darken(leaf, 0.14 - 0.07 * tier), tipOf(leaf)]);
      }
    },
  };
}

function addTrunk(mesh: MeshBuilder, radius: number, height: number): void {
  const [foot, top] = [circle(3, radius, 0), circle(3, 0, height)];
  band(mesh, foot, top, BARK);
  mesh.castShadow([...foot, ...top]);
}
