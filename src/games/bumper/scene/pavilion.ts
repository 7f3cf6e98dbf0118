import { darken, mix, RED, WHITE } from '../../../render/kit/colour.ts';
import { cornersOf, grown, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { band, box, circle, lathe } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import type { Size } from '../../../sim/geometry.ts';
import { type Generator, pick, random, randomBetween } from '../../../sim/random.ts';
import type { Track } from '../../../sim/track.ts';
import { type Fair, NEONS, WARM } from './fair.ts';

/** Units: the barrier's thickness, and how far out and how high the canopy's edge is. */
const BARRIER = 9;
const EAVES = 30;
const EAVES_HEIGHT = 70;
const BOARDWALK = 70;
const FAR = 6000;
/** Each side has at most this many stripes, and the floor this many plates across. */
const MAX_DIVISIONS = 26;

/** On each side. */
const ONLOOKERS = 16;

const STEEL = 0x474b73;
const GRASS = 0x33594f;
const BOARDS = 0x9a6650;

/** One edge of the ground: its middle, the heading that has the floor on its +z, and its length. */
export interface Side {
  x: number;
  y: number;
  heading: number;
  span: number;
}

/** North, east, south and west. */
export function sidesOf({ w, h }: Size): Side[] {
  return [
    { x: w / 2, y: 0, heading: 0, span: w },
    { x: w, y: h / 2, heading: Math.PI / 2, span: h },
    { x: w / 2, y: h, heading: Math.PI, span: w },
    { x: 0, y: h / 2, heading: -Math.PI / 2, span: h },
  ];
}

/** The barrier, the striped edge of the canopy on its posts, and the onlookers under it. */
export function addSide(fair: Fair, { x, y, heading, span }: Side, generator: Generator): void {
  const { solids, bulbs } = fair;
  fair.at(x, y, heading);
  const pads = Math.min(MAX_DIVISIONS, Math.ceil(span / 26));
  const pad = (span + BARRIER) / pads;
  for (let i = 0; i < pads; i++) {
    const rect = { x: i * pad - span / 2, y: -BARRIER, w: pad, h: BARRIER };
    box(solids, rect, 0, 7, i % 2 ? 0xffc933 : 0x2a9fd8);
  }
  box(solids, { x: -span / 2, y: -1, w: span, h: 1.6 }, 0, 4.4, 0x23222e);

  const half = span / 2 + EAVES;
  const stripe = half / pads;
  for (let i = 0; i < 2 * pads; i++) {
    const [left, right] = [i * stripe - half, (i + 1) * stripe - half];
    const colour = i % 2 ? WHITE : RED;
    const at = (along: number, up: number): Vec3 => [along, EAVES_HEIGHT + up, -EAVES];
    // It flares at its ends, to meet the next side.
    const eave = (along: number): Vec3 => [along * (1 + 16 / half), EAVES_HEIGHT + 13, -EAVES - 16];
    const scallop = [
      at(left, 8),
      at(left, 2),
      at(left + 0.25 * stripe, -1),
      at(right - 0.25 * stripe, -1),
      at(right, 2),
      at(right, 8),
    ];
    solids.face(scallop, colour);
    solids.face([at(left, 8), at(right, 8), eave(right), eave(left)], colour);
    bulbs.add(at(left, 8), WARM);
  }
  const bays = Math.min(6, Math.ceil(span / 180));
  for (let i = 0; i < bays; i++) {
    const [from, to] = [i, i + 1].map((post) => half * ((2 * post) / bays - 1));
    const post = [2.4, 0, 1.3, 12, 1.1, EAVES_HEIGHT + 8];
    fair.moving('post', from, 0, -EAVES);
    lathe(solids, 6, post, [0xd99a2b, WHITE, WHITE], from, -EAVES);
    fair.moving('still');
    bulbs.string([from, EAVES_HEIGHT - 4, -EAVES], [to, EAVES_HEIGHT - 4, -EAVES], 16, NEONS, 16);
  }
  for (let i = 0; i < ONLOOKERS; i++) {
    const along = span * (random(generator) - 0.5);
    const back = -BARRIER - randomBetween(generator, 5, 18);
    const tall = randomBetween(generator, 9, 12);
    const shirt = pick(generator, BRIGHTS);
    const skin = pick(generator, [0xf2b98c, 0xc98a5b, 0x8a5a3c]);
    lathe(
      solids,
      5,
      [1.8, 0, 2.8, tall - 2, 1, tall],
      [darken(shirt, 0.7), shirt, shirt],
      along,
      back,
    );
    lathe(solids, 5, [1, tall, 2.1, tall + 2, 0, tall + 4.4], [skin, skin, 0x3a2a2a], along, back);
  }
}

/** Steel plates under pools of coloured light, with a painted star, and the land around. */
export function buildFloor({ size }: Track): MeshBuilder {
  const { w, h } = size;
  const mesh = new MeshBuilder('plain');
  const ground = { x: 0, y: 0, w, h };
  const frame = (inner: number, outer: number, near: number, far = near): void => {
    band(mesh, cornersOf(grown(ground, outer), 0), cornersOf(grown(ground, inner), 0), far, near);
  };
  frame(BOARDWALK + 110, FAR, GRASS);
  frame(BOARDWALK, BOARDWALK + 110, 0x7d7a55, GRASS);
  for (let at = 0; at < BOARDWALK; at += 7) frame(at, at + 7, darken(BOARDS, at % 14 ? 0.12 : 0));

  const lit = (colour: number, [x, , z]: Vec3): number =>
    NEONS.reduce((sum, neon, i) => {
      const gap = Math.hypot(x / w - (i % 2 ? 0.85 : 0.15), z / h - (i < 2 ? 0.15 : 0.85));
      return mix(sum, i === 3 ? 0xb06bff : neon, 0.3 * Math.exp(-14 * gap * gap));
    }, colour);
  const paint = (corners: Vec3[], colour: number): void =>
    mesh.face(
      corners,
      corners.map((corner) => lit(colour, corner)),
    );
  const [columns, rows] = [w, h].map((side) => Math.min(MAX_DIVISIONS, Math.ceil(side / 33)));
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const plate = { x: (column * w) / columns, y: (row * h) / rows, w: w / columns, h: h / rows };
      paint(cornersOf(plate, 0), darken(STEEL, (column + row) % 2 ? 0.2 : 0.05));
    }
  }
  const radius = 0.2 * Math.min(w, h);
  const round = (sides: number, share: number): readonly Vec3[] =>
    circle(sides, share * radius, 0, w / 2, h / 2);
  band(mesh, round(48, 1.1), round(48, 1.06), 0x8b87b8);
  const [tips, notches] = [round(16, 1), round(16, 0.42)];
  for (let i = 0; i < 16; i += 2) {
    paint([[w / 2, 0, h / 2], tips[i], notches[i + 1]], 0x8b87b8);
    paint([[w / 2, 0, h / 2], notches[(i + 15) % 16], tips[i]], 0x635f96);
  }
  frame(-5, 0, 0x353555, 0x17162a);
  return mesh;
}
