import type { BufferGeometry } from 'three';
import { CHARCOAL, WHITE } from '../../../render/kit/colour.ts';
import { AT_ORIGIN, MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { box, lathe } from '../../../render/kit/solids.ts';
import { ROLES } from '../../../render/parts/car-body.ts';
import { CRAFT_RADIUS } from '../rules/craft.ts';

/** Units above the deck at which the thrusters fire. */
export const NOZZLE_HEIGHT = 3;

const SIDES = 16;

/** A saucer as wide as the disc that crashes, with a nozzle to each point of the compass. */
export function buildSaucer(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  mesh.tag = [ROLES.trim, 0, 0, 0];
  lathe(mesh, SIDES, [6, 0.8, CRAFT_RADIUS, 2, 7, 3], [0x8890a8, WHITE, WHITE]);
  for (let quarter = 0; quarter < 4; quarter++) {
    mesh.placement = { ...AT_ORIGIN, heading: (quarter * Math.PI) / 2 };
    box(mesh, { x: 5.2, y: -1.2, w: CRAFT_RADIUS - 5.2, h: 2.4 }, 1.8, 4.4, CHARCOAL);
  }
  mesh.placement = AT_ORIGIN;
  mesh.tag = [ROLES.paint, 0, 0, 0];
  lathe(mesh, SIDES, [7, 3, 3.6, 5], 0xffffff);
  mesh.tag = [ROLES.lamp, 0, 0, 0];
  lathe(mesh, 10, [3.3, 5, 2.4, 7, 0, 8], [0x1d5f9c, 0x7fe3ff, 0xffffff]);
  return mesh.buildWithNormals();
}
