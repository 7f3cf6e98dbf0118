import type { Point } from '../sim/geometry.ts';

/** A node of the paving on the way round a lap. The next is one tile off, along x or y. */
export interface Step extends Point {
  /** The line that it is on, from corner to corner. */
  way: Point;
  /** How many tiles of a line along an axis lie behind it and ahead of it; 0 on a slant. */
  behind: number;
  ahead: number;
}

/** The steps from the first node to each in turn, and back. A slant becomes an even staircase. */
export function walkRound(nodes: readonly Point[]): Step[] {
  const corners = withoutStraights(nodes);
  const steps = corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const way = { x: to.x - from.x, y: to.y - from.y };
    const count = tilesBetween(from, to);
    const isStraight = way.x === 0 || way.y === 0;
    return Array.from({ length: count }, (_, gone) => {
      const alongX = Math.round((gone * Math.abs(way.x)) / count);
      return {
        x: from.x + Math.sign(way.x) * alongX,
        y: from.y + Math.sign(way.y) * (gone - alongX),
        way,
        behind: isStraight ? gone : 0,
        ahead: isStraight ? count - gone : 0,
      };
    });
  });
  const first = steps.findIndex((step) => tilesBetween(step, nodes[0]) === 0);
  return [...steps.slice(first), ...steps.slice(0, first)];
}

/** The length of a walk that never doubles back. */
export function tilesBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function withoutStraights(nodes: readonly Point[]): Point[] {
  const distinct = nodes.filter((node, i) => tilesBetween(node, nodes.at(i - 1) as Point) > 0);
  return distinct.filter((node, i) => {
    const [before, after] = [distinct.at(i - 1) as Point, distinct[(i + 1) % distinct.length]];
    const [ax, ay] = [node.x - before.x, node.y - before.y];
    const [bx, by] = [after.x - node.x, after.y - node.y];
    return ax * by !== ay * bx || ax * bx + ay * by < 0;
  });
}
