import { Group } from 'three';
import type { Part } from '../../../render/compose.ts';
import { darken, mix, WHITE } from '../../../render/kit/colour.ts';
import { AT_ORIGIN, grown, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { STILL_VERTEX, shadedMesh } from '../../../render/kit/shaded-mesh.ts';
import { box } from '../../../render/kit/solids.ts';
import type { Vec3 } from '../../../render/kit/sun.ts';
import { BRIGHTS } from '../../../render/paints.ts';
import { hullOf } from '../../../render/scenery/shade-map.ts';
import type { Size } from '../../../sim/geometry.ts';
import { createGenerator, random } from '../../../sim/random.ts';
import { BOARD, BOARD_BASE, buildBlackboard } from './blackboard.ts';
import { paperOf } from './paper.ts';
import * as props from './props.ts';

/** Units that the worktop and the wall reach beyond the ground: further than any camera sees. */
const REACH = 6000;
/** The back wall's y. */
const WALL = -190;
const PLANK = 86;
const PLANK_LENGTH = 1100;
/** Planks are drawn this far beyond the ground, and plain wood after that. */
const PLANKED = 1300;
const [PALE_WOOD, WOOD, SEAM, FRAME] = [0xecc490, 0xdcab70, 0xb5844e, 0xb9793f];
const PLASTER = 0xcfe9e4;
const QUARTER = Math.PI / 2;

function placeProps(mesh: MeshBuilder, { w, h }: Size): void {
  const places: [props.Prop, x: number, y: number, heading: number][] = [
    [props.ruler, -60, h * 0.62, QUARTER + 0.02],
    [props.pencil(0xffc21f), w + 55, h * 0.66, -QUARTER - 0.05],
    [props.pencil(0xe5403a), w + 82, h * 0.71, -QUARTER + 0.08],
    [props.pencil(0x3b82e0), w * 0.7, h + 75, 0.08],
    [props.eraser, w + 62, h * 0.36, 1.2],
    [props.mug, w + 84, h * 0.1, 0.6],
    [props.apple, -78, h * 0.17, 0.4],
    [props.books, -140, -110, 0.12],
    [props.flask(0x43c6e8), 20, -105, 0],
    [props.flask(0xb06cf0), 88, -80, 0],
    [props.cradle, w - 10, -105, -0.12],
    [props.cactus, w + 130, -115, 0],
    [props.books, w + 260, h * 0.3, -1.3],
    [props.flask(0x7fd957), -190, h * 0.45, 0],
    [props.eraser, w * 0.25, h + 80, -0.3],
  ];
  for (const [prop, x, y, heading] of places) {
    mesh.placement = { ...AT_ORIGIN, x, y, heading };
    prop(mesh);
  }
  mesh.placement = AT_ORIGIN;
}

function addWall(mesh: MeshBuilder, { w }: Size): void {
  const along = { x: -REACH, w: w + 2 * REACH };
  const board = { x: (w - BOARD.w) / 2, y: WALL, w: BOARD.w };
  mesh.face(
    [
      [-REACH, 0, WALL],
      [w + REACH, 0, WALL],
      [w + REACH, REACH, WALL],
      [-REACH, REACH, WALL],
    ],
    PLASTER,
  );
  box(mesh, { ...along, y: WALL, h: 4 }, 0, 10, WHITE);
  const frame = { ...board, x: board.x - 8, w: board.w + 16 };
  box(mesh, { ...frame, h: 3 }, BOARD_BASE, BOARD_BASE + BOARD.h + 8, FRAME);
  box(mesh, { ...frame, h: 14 }, BOARD_BASE - 7, BOARD_BASE, FRAME);
}

function addWindow(mesh: MeshBuilder, middle: number): void {
  const [left, right, sill, top] = [middle - 130, middle + 130, 70, 380];
  mesh.face(
    [
      [left, sill, WALL + 2],
      [right, sill, WALL + 2],
      [right, top, WALL + 2],
      [left, top, WALL + 2],
    ],
    [0xe4f6ff, 0xe4f6ff, 0x5fb2f2, 0x5fb2f2],
  );
  for (const x of [left, middle, right])
    box(mesh, { x: x - 5, y: WALL, w: 10, h: 7 }, sill, top, WHITE);
  for (const level of [sill, (sill + top) / 2, top])
    box(mesh, { x: left - 10, y: WALL, w: right - left + 20, h: 10 }, level - 5, level + 5, WHITE);
}

/** It hangs in a parabola, of course. */
function addBunting(mesh: MeshBuilder, middle: number): void {
  const corner = (flag: number, drop = 0): Vec3 => [
    middle + 50 * flag,
    290 + flag * flag - drop,
    WALL + 3,
  ];
  for (let flag = -9; flag < 9; flag++)
    mesh.face([corner(flag), corner(flag + 0.5, 52), corner(flag + 1)], BRIGHTS[(flag + 9) % 6]);
}

/** Flat and drawn in order, so later faces lie on earlier ones. */
function addPlanks(mesh: MeshBuilder, size: Size): void {
  const generator = createGenerator(1);
  const ground = { x: 0, y: 0, ...size };
  mesh.tile(grown(ground, REACH), 0, WOOD);
  for (let y = WALL; y < size.h + PLANKED; y += PLANK) {
    const first = -PLANKED - PLANK_LENGTH * random(generator);
    for (let x = first; x < size.w + PLANKED; x += PLANK_LENGTH) {
      const wood = mix(WOOD, PALE_WOOD, random(generator));
      mesh.tile({ x, y, w: PLANK_LENGTH, h: PLANK }, 0, wood);
      mesh.tile({ x, y, w: 1.6, h: PLANK }, 0, SEAM);
      mesh.tile({ x, y, w: PLANK_LENGTH, h: 1.6 }, 0, SEAM);
      for (let streak = 0; streak < 7; streak++) {
        const from = x + (PLANK_LENGTH / 2) * random(generator);
        const level = y + 6 + (PLANK - 12) * random(generator);
        mesh.face(
          [
            [from, 0, level],
            [from + 200, 0, level + 2.4],
            [from + PLANK_LENGTH / 2, 0, level],
          ],
          mix(wood, SEAM, 0.35),
        );
      }
    }
  }
}

/** The worktop under the paper, what stands on it, and the wall behind. */
export function buildWorktop(size: Size): Part {
  const solids = new MeshBuilder('sunlit');
  placeProps(solids, size);
  const top = new MeshBuilder('plain');
  addPlanks(top, size);
  const shade = darken(WOOD, 0.2);
  const paper = paperOf(size);
  top.tile({ ...paper, x: paper.x + 3, y: paper.y + 3 }, 0, shade);
  for (const shadow of solids.shadows)
    top.face(
      hullOf(shadow).map(({ x, y }) => [x, 0, y]),
      shade,
    );
  addWall(solids, size);
  addBunting(solids, size.w / 2);
  for (const side of [-1, 1]) addWindow(solids, size.w / 2 + side * (BOARD.w / 2 + 220));
  const root = new Group().add(
    shadedMesh(solids.build(), { layer: 'solid', vertex: STILL_VERTEX }),
    shadedMesh(top.build(), { layer: 'road', vertex: STILL_VERTEX }),
    buildBlackboard(size.w / 2, WALL + 4),
  );
  return { root, haze: { colour: 0xfff4df, near: 900, far: 9000 } };
}
