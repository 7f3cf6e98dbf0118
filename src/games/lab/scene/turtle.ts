import type { BufferGeometry } from 'three';
import { CHARCOAL, WHITE } from '../../../render/kit/colour.ts';
import { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { circle, lathe } from '../../../render/kit/solids.ts';
import { addTyre, ROLES } from '../../../render/parts/car-body.ts';

const FULL_PAINT = 0xffffff;
const SKIN = 0x6fcf6a;
const BRASS = 0xffd257;

function addWheel(mesh: MeshBuilder, x: number, side: number): void {
  const z = side * 8.6;
  mesh.tag = [ROLES.wheel, x, z, 0];
  const disc = addTyre(mesh, x, z, 1.6);
  mesh.face(disc(1.4, 1.7), BRASS);
}

/** A robot turtle with a pen through its shell, and its nose along +x. */
export function buildTurtle(): BufferGeometry {
  const mesh = new MeshBuilder('plain');
  mesh.tag = [ROLES.paint, 0, 0, 0];
  lathe(mesh, 12, [9.2, 4.4, 8.3, 7.6, 6, 10.2, 3, 11.4], FULL_PAINT);

  mesh.tag = [ROLES.trim, 0, 0, 0];
  lathe(mesh, 12, [8, 1.8, 10.2, 3.2, 10.2, 4.2, 9.2, 4.6], WHITE);
  for (const [x, , z] of circle(6, 5.6, 0))
    lathe(mesh, 6, [2.1, 8.2, 1.9, 10.3, 0, 10.9], BRASS, x, z);
  lathe(mesh, 8, [1.5, 11.4, 1.5, 16], WHITE);
  lathe(mesh, 8, [1.8, 16, 1.8, 19, 0, 19.6], CHARCOAL);
  lathe(mesh, 10, [2, 2.2, 4, 4, 4.2, 6.2, 2.8, 8.2, 0, 8.8], SKIN, 12, 0);
  lathe(mesh, 5, [0, 2.4, 2.2, 3.4, 0, 4.8], SKIN, -11, 0);
  for (const side of [-1, 1]) {
    lathe(mesh, 8, [1, 7, 1.7, 8.4, 1.2, 9.8], WHITE, 13, side * 2.1);
    lathe(mesh, 6, [1, 8.6, 0.9, 10, 0, 10.3], CHARCOAL, 13.7, side * 2.2);
  }
  for (const x of [-5.5, 5.5]) {
    for (const side of [-1, 1]) addWheel(mesh, x, side);
  }
  return mesh.buildWithNormals();
}
