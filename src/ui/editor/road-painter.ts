// Draws roads in the ground's own units: the pen must already be scaled and moved to suit.

import type { Point } from '../../sim/geometry.ts';
import { BARRIER, type CentreLine, type RoadLayout, type Section } from '../../sim/road.ts';
import { beside } from '../../track/roads/curve.ts';
import { MAP_COLOURS } from '../kit/track-map.ts';

const TARMAC = '#39414e';
const BARRIER_COLOUR = '#aab3c2';
/** CSS pixels between the arrows that show the direction, and along an arrow's arm. */
const ARROW_GAP = 110;
const ARROW = 4;

export function paintRoads(
  pen: CanvasRenderingContext2D,
  { lines, barriers }: RoadLayout,
  zoom: number,
): void {
  // The tip of a tight corner lies beyond the road's edge and its run-off.
  for (const { sections } of lines)
    band(pen, sections, TARMAC, ({ walls }) => [-walls[0], walls[1]]);
  const stretches = lines.flatMap(stretchesOf);
  for (const sections of stretches) {
    const { left, right } = sections[0].stretch;
    if (left !== 'wall') band(pen, sections, MAP_COLOURS[left], (at) => [-at.reaches[0], 0]);
    if (right !== 'wall') band(pen, sections, MAP_COLOURS[right], (at) => [0, at.reaches[1]]);
  }
  for (const sections of stretches) {
    const { surface } = sections[0].stretch;
    paintStretch(pen, sections, surface === 'tarmac' ? TARMAC : MAP_COLOURS[surface]);
  }
  strokeAll(pen, barriers, BARRIER_COLOUR, Math.max(BARRIER, 1 / zoom));
  const arrows = lines.flatMap((line) => arrowsOf(line, zoom));
  strokeAll(pen, arrows, '#ffffff70', 1.5 / zoom);
}

/** From edge to edge. */
export function paintStretch(
  pen: CanvasRenderingContext2D,
  sections: Section[],
  colour: string,
): void {
  band(pen, sections, colour, ({ edges }) => [-edges[0], edges[1]]);
}

/** Stretches that look alike are joined, so that no seam shows between them. */
function stretchesOf({ sections }: CentreLine): Section[][] {
  const stretches = [[sections[0]]];
  for (const section of sections.slice(1)) {
    const current = stretches[stretches.length - 1];
    const [a, b] = [current[0].stretch, section.stretch];
    current.push(section);
    if (a.surface !== b.surface || a.left !== b.left || a.right !== b.right)
      stretches.push([section]);
  }
  return stretches;
}

/** `across` gives the units from the centre line to the band's two sides, rightwards. */
function band(
  pen: CanvasRenderingContext2D,
  sections: Section[],
  colour: string,
  across: (section: Section) => [number, number],
): void {
  pen.beginPath();
  for (const side of [0, 1]) {
    for (const section of side === 0 ? sections : sections.toReversed()) {
      const { x, y } = beside(section, across(section)[side]);
      pen.lineTo(x, y);
    }
  }
  pen.fillStyle = colour;
  pen.fill();
}

function arrowsOf({ sections }: CentreLine, zoom: number): Point[][] {
  const [gap, arm] = [ARROW_GAP / zoom, ARROW / zoom];
  const count = (section?: Section): number => Math.round((section?.distance ?? 0) / gap);
  return sections
    .filter((section, i) => count(section) > count(sections[i - 1]))
    .map((at) => [
      beside(at, -arm),
      { x: at.x + at.alongX * arm, y: at.y + at.alongY * arm },
      beside(at, arm),
    ]);
}

function strokeAll(
  pen: CanvasRenderingContext2D,
  lines: Point[][],
  colour: string,
  width: number,
): void {
  pen.beginPath();
  for (const line of lines) {
    pen.moveTo(line[0].x, line[0].y);
    for (const { x, y } of line.slice(1)) pen.lineTo(x, y);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
