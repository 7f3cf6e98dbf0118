// Places on a road between its sections, and faces that follow it.

import { clamp, lerp } from '../../sim/maths.ts';
import type { CentreLine, Section } from '../../sim/road.ts';
import { beside } from '../../track/roads/curve.ts';
import type { Colour } from '../kit/colour.ts';
import type { MeshBuilder } from '../kit/mesh-builder.ts';
import type { Vec3 } from '../kit/sun.ts';

/** Units to the driver's right of a section's centre. */
export type Offset = (section: Section) => number;

/** The section at a distance along a road: round again on a lap, and at its end past a stage's. */
export function sectionAt({ sections, closed, length }: CentreLine, distance: number): Section {
  const at = closed ? distance - length * Math.floor(distance / length) : distance;
  let [low, high] = [0, sections.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sections[middle].distance <= at) low = middle;
    else high = middle;
  }
  const [from, to] = [sections[low], sections[high]];
  return between(from, to, clamp((at - from.distance) / (to.distance - from.distance) || 0, 0, 1));
}

/** A section a share of the way along a piece of road. */
export function between(from: Section, to: Section, share: number): Section {
  const mixed = (a: number, b: number): number => lerp(a, b, share);
  const pair = (a: number[], b: number[]): [number, number] => [
    mixed(a[0], b[0]),
    mixed(a[1], b[1]),
  ];
  return {
    ...from,
    x: mixed(from.x, to.x),
    y: mixed(from.y, to.y),
    alongX: mixed(from.alongX, to.alongX),
    alongY: mixed(from.alongY, to.alongY),
    distance: mixed(from.distance, to.distance),
    edges: pair(from.edges, to.edges),
    reaches: pair(from.reaches, to.reaches),
    walls: pair(from.walls, to.walls),
  };
}

export function headingOf({ alongX, alongY }: Section): number {
  return Math.atan2(alongY, alongX);
}

/** The ground between two lines along a piece of road, in the colour of each. */
export function strip(
  mesh: MeshBuilder,
  from: Section,
  to: Section,
  first: Offset,
  second: Offset,
  firstColour: Colour,
  secondColour = firstColour,
): void {
  const at = (section: Section, offset: Offset): Vec3 => {
    const { x, y } = beside(section, offset(section));
    return [x, 0, y];
  };
  mesh.face(
    [at(from, first), at(to, first), at(to, second), at(from, second)],
    [firstColour, firstColour, secondColour, secondColour],
  );
}
