import type { Rect } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import type { Colour } from './colour.ts';
import { cornersOf, type MeshBuilder } from './mesh-builder.ts';
import type { Vec3 } from './sun.ts';

/** A closed outline, anticlockwise from above; a single point makes a tip. */
export type Ring = readonly Vec3[];

/** Skins rings from the lowest up and closes the top, in one colour or one for each ring. */
export function loft(
  mesh: MeshBuilder,
  rings: readonly Ring[],
  colour: Colour | readonly Colour[],
): void {
  const colourAt = (level: number): Colour => (typeof colour === 'number' ? colour : colour[level]);
  for (let level = 1; level < rings.length; level++) {
    band(mesh, rings[level - 1], rings[level], colourAt(level - 1), colourAt(level));
  }
  const top = rings[rings.length - 1];
  if (top.length > 2) mesh.face(top, colourAt(rings.length - 1));
  mesh.castShadow(rings.flat());
}

/** The faces between two rings. */
export function band(mesh: MeshBuilder, lower: Ring, upper: Ring, low: Colour, high = low): void {
  const sides = Math.max(lower.length, upper.length);
  for (let i = 0; i < sides; i++) {
    const next = (i + 1) % sides;
    if (upper.length === 1) mesh.face([lower[i], lower[next], upper[0]], [low, low, high]);
    else if (lower.length === 1) mesh.face([lower[0], upper[next], upper[i]], [low, high, high]);
    else mesh.face([lower[i], lower[next], upper[next], upper[i]], [low, low, high, high]);
  }
}

export function box(
  mesh: MeshBuilder,
  rect: Rect,
  low: number,
  high: number,
  colour: Colour,
): void {
  loft(mesh, [cornersOf(rect, low), cornersOf(rect, high)], colour);
}

/** A regular polygon round (x, z), or a tip if it has no radius. */
export function circle(sides: number, radius: number, height: number, x = 0, z = 0): Ring {
  return Array.from({ length: radius === 0 ? 1 : sides }, (_, i): Vec3 => {
    const angle = (i / sides) * TAU;
    return [x + radius * Math.cos(angle), height, z - radius * Math.sin(angle)];
  });
}

/** A solid turned about the vertical through (x, z), from pairs of radius and height. */
export function lathe(
  mesh: MeshBuilder,
  sides: number,
  profile: readonly number[],
  colour: Colour | readonly Colour[],
  x = 0,
  z = 0,
): void {
  const rings = Array.from({ length: profile.length / 2 }, (_, i) =>
    circle(sides, profile[2 * i], profile[2 * i + 1], x, z),
  );
  loft(mesh, rings, colour);
}
