// A road as a deck: a ribbon of glass between two fences, with nothing round it.

import type { MeshBuilder } from '../../../render/kit/mesh-builder.ts';
import { edgesAlong } from '../../../render/roads/barrier-edges.ts';
import { headingOf, sectionAt, strip } from '../../../render/roads/sections.ts';
import { blocksOf, type Layout, layoutOf, pointBy } from '../../../render/scenery/layout.ts';
import type { Pose } from '../../../sim/car.ts';
import type { Course } from '../../../sim/course.ts';
import { RectIndex } from '../../../sim/rect-index.ts';
import type { CentreLine } from '../../../sim/road.ts';

/** Units. */
const ARROW_SPACING = 150;

/** The walls that a deck shows: on a road, its maker's as blocks, and its barriers only as edges. */
export function deckLayoutOf(course: Course): Layout {
  const { layout, given, size } = course.track;
  if (!layout || !given) return layoutOf(course);
  const track = { ...course.track, walls: given.walls };
  const own = layoutOf({ ...course, track, walls: new RectIndex(given.walls, size) });
  const inner = own.edges.filter((edge) => {
    const [x, , y] = pointBy(edge, edge.length / 2, -0.1, 0);
    return x > 0 && y > 0 && x < size.w && y < size.h;
  });
  return {
    ...own,
    blocks: blocksOf(track),
    edges: [...layout.barriers.flatMap(edgesAlong), ...inner],
  };
}

export function addRibbon(mesh: MeshBuilder, { sections }: CentreLine): void {
  for (let i = 1; i < sections.length; i++)
    strip(
      mesh,
      sections[i - 1],
      sections[i],
      ({ reaches }) => -reaches[0],
      ({ reaches }) => reaches[1],
      0,
    );
}

export function arrowsAlong(line: CentreLine): Pose[] {
  return Array.from({ length: Math.floor(line.length / ARROW_SPACING) }, (_, i) => {
    const section = sectionAt(line, (i + 0.5) * ARROW_SPACING);
    return { x: section.x, y: section.y, heading: headingOf(section) };
  });
}
