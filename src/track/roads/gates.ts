// A road's gates reach from barrier to barrier, so that none can be missed, and are placed so that no
// part of the road can be left out.

import { distance, overlaps, type Rect, rectAlong } from '../../sim/geometry.ts';
import { lerp } from '../../sim/maths.ts';
import type { CentreLine } from '../../sim/road.ts';
import { isFolded, opensOntoRoad, wallAt } from './sides.ts';

/** Units between gates, roughly, and along the road through one. */
const SPACING = 700;
const DEPTH = 8;
const FEWEST = 4;
/** Units from the start to the finish line, which leaves it just ahead of the car's nose. */
const FINISH_AHEAD = 20;
/** Units that a gate may move to get out of a corner; less than gates are ever apart. */
const LONGEST_MOVE = 55;
/** Units of road between two junctions that are worth a gate. */
const SHORTEST_RUN = 60;

export function gatesOf(line: CentreLine): Rect[] {
  const finish = line.closed ? Math.min(FINISH_AHEAD, line.length / 2) : line.length;
  const [begin, end] = line.closed ? [finish, line.length] : [0, finish];
  const spacing = Math.min(SPACING, line.length / FEWEST);
  const runs = runsOf(line, begin, end);
  const places = runs.flatMap(([from, to]) => {
    // Two gates in a loop make it both needed and one-way.
    const hasFinish = line.closed && (from === begin || to === end);
    const needed =
      (to - from < 3 * SHORTEST_RUN ? 1 : 2) - (hasFinish && to - from < spacing ? 1 : 0);
    const gaps = Math.max(Math.round((to - from) / spacing), needed + 1);
    return Array.from({ length: gaps - 1 }, (_, gate) => lerp(from, to, (gate + 1) / gaps));
  });
  const last = gateAt(line, finish);
  const gates: Rect[] = [];
  for (const place of places.length > 0 ? places : [(begin + end) / 2]) {
    const gate = gateAt(line, clearOfCorners(line, place));
    if (!overlaps(gate, gates.at(-1) ?? last) && !overlaps(gate, last)) gates.push(gate);
  }
  return [...gates, last];
}

/** The parts of the road, as distances along it, that open onto no other part. */
function runsOf({ sections }: CentreLine, begin: number, end: number): [number, number][] {
  const runs: [number, number][] = [];
  let from = begin;
  const stopAt = (to: number): void => {
    if (to - from >= SHORTEST_RUN) runs.push([from, to]);
  };
  sections.forEach((section, i) => {
    if (!opensOntoRoad(section) || section.distance >= end) return;
    stopAt(section.distance);
    from = Math.max(from, sections[i + 1].distance);
  });
  stopAt(end);
  return runs;
}

/** In a tight corner a gate would reach across the corner's other leg, so it moves to just after it. */
function clearOfCorners({ sections, length }: CentreLine, at: number): number {
  let next = sections.findIndex((section) => section.distance > at);
  let place = at;
  while (isFolded(sections[next - 1]) || isFolded(sections[next])) {
    place = sections[next++].distance;
    if (place > Math.min(at + LONGEST_MOVE, length - SHORTEST_RUN)) return at;
  }
  return place;
}

function gateAt({ sections }: CentreLine, at: number): Rect {
  const next = sections.findIndex((section) => section.distance > at);
  const [a, b] = [sections[next - 1], sections[next]];
  const share = (at - a.distance) / (b.distance - a.distance);
  // Its ends lie within the barriers, where no car can be.
  const [left, right] = [0, 1].map((side) => {
    const [from, to] = [wallAt(a, side), wallAt(b, side)];
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  });
  // `w` runs along the road, so the gate's angle is the heading through it.
  const width = distance(left, right);
  const [x, y] = [(left.x + right.x) / 2, (left.y + right.y) / 2];
  const [dx, dy] = [(right.y - left.y) / width, (left.x - right.x) / width];
  return rectAlong(
    { x, y },
    { x: x + dx * DEPTH, y: y + dy * DEPTH },
    width,
    DEPTH / 2,
    -DEPTH / 2,
  );
}
