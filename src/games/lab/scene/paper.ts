import type { Part } from '../../../render/compose.ts';
import { cornersOf, grown } from '../../../render/kit/mesh-builder.ts';
import type { Pen } from '../../../render/kit/pen.ts';
import type { Rect, Size } from '../../../sim/geometry.ts';
import { buildSheet } from './canvas-sheet.ts';

/** Units of paper round the ground, for the axes' numbers. */
const MARGIN = 34;
const PAPER = '#fdfbf2';
const INK = '#27456b';
/** Units between lines, and each kind's width and colour. */
const RULINGS = [
  [10, 0.55, '#cfe6ee'],
  [50, 0.9, '#a9d3e4'],
  [100, 1.3, '#7db6d3'],
] as const;
const NUMBER_SPACING = 100;

export function paperOf(size: Size): Rect {
  return grown({ x: 0, y: 0, ...size }, MARGIN);
}

function drawGrid(pen: Pen, { w, h }: Size): void {
  for (const [spacing, width, colour] of RULINGS) {
    pen.fillStyle = colour;
    for (let x = 0; x <= w; x += spacing) pen.fillRect(x - width / 2, 0, width, h);
    for (let y = 0; y <= h; y += spacing) pen.fillRect(0, y - width / 2, w, width);
  }
  // Dashes, since the edges stop nothing.
  pen.strokeStyle = INK;
  pen.lineWidth = 1.6;
  pen.setLineDash([6, 4]);
  pen.strokeRect(0, 0, w, h);
  pen.setLineDash([]);
}

/** Along +x from the origin; the caller mirrors it to make the y axis. */
function drawAxis(pen: Pen, reach: number): void {
  pen.fillRect(-1.1, -1.1, reach + 14, 2.2);
  for (let at = 0; at <= reach; at += NUMBER_SPACING / 2) pen.fillRect(at - 0.8, -5, 1.6, 5);
  pen.beginPath();
  pen.moveTo(reach + 24, 0);
  pen.lineTo(reach + 11, -5);
  pen.lineTo(reach + 11, 5);
  pen.fill();
}

function drawAxes(pen: Pen, { w, h }: Size): void {
  pen.fillStyle = INK;
  drawAxis(pen, w);
  pen.save();
  pen.transform(0, 1, 1, 0, 0, 0);
  drawAxis(pen, h);
  pen.restore();
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.font = 'italic 700 19px Georgia, serif';
  pen.fillText('x', w + 20, 14);
  pen.fillText('y', 15, h + 15);
  pen.font = '600 12px system-ui, sans-serif';
  pen.fillText('0', -12, -13);
  for (let x = NUMBER_SPACING; x <= w; x += NUMBER_SPACING) pen.fillText(String(x), x, -15);
  for (let y = NUMBER_SPACING; y <= h; y += NUMBER_SPACING) pen.fillText(String(y), -19, y);
}

/** The chase camera seldom sees the axes, so each crossing has its coordinates. */
function drawCoordinates(pen: Pen, { w, h }: Size): void {
  pen.fillStyle = '#5b93b4';
  pen.font = '600 8px system-ui, sans-serif';
  pen.textAlign = 'left';
  for (let x = NUMBER_SPACING; x < w; x += NUMBER_SPACING) {
    for (let y = NUMBER_SPACING; y < h; y += NUMBER_SPACING)
      pen.fillText(`${x}, ${y}`, x + 3, y + 7);
  }
}

function drawTape(pen: Pen, { w, h }: Size): void {
  pen.fillStyle = 'rgb(247 205 96 / 0.75)';
  for (const [x, y, turn] of [
    [-MARGIN, -MARGIN, -1],
    [w + MARGIN, -MARGIN, 1],
    [-MARGIN, h + MARGIN, 1],
    [w + MARGIN, h + MARGIN, -1],
  ]) {
    pen.save();
    pen.translate(x, y);
    pen.rotate((turn * Math.PI) / 4);
    pen.fillRect(-30, -17, 60, 34);
    pen.restore();
  }
}

/** Graph paper that covers the ground, numbered as the readouts are: y runs down. */
export function buildPaper(size: Size): Part {
  const paper = paperOf(size);
  const draw = (pen: Pen): void => {
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, paper.w, paper.h);
    pen.translate(MARGIN, MARGIN);
    for (const layer of [drawGrid, drawTape, drawAxes, drawCoordinates]) layer(pen, size);
  };
  const corners = cornersOf(paper, 0);
  return { root: buildSheet({ corners, size: paper, texels: 2048, layer: 'land', draw }) };
}
