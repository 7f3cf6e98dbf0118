import type { Mesh } from 'three';
import type { Pen } from '../../../render/kit/pen.ts';
import type { Size } from '../../../sim/geometry.ts';
import { TAU } from '../../../sim/maths.ts';
import { buildSheet } from './canvas-sheet.ts';

export const BOARD: Size = { w: 820, h: 150 };
/** Units from the worktop up to the slate. */
export const BOARD_BASE = 22;

const [WHITE, BLUE, ORANGE, YELLOW] = ['#f3f6ee', '#9fd2ff', '#ffbf80', '#ffe98a'];

function drawSum(pen: Pen, y: number, words: readonly [text: string, colour: string][]): void {
  let x = 236;
  for (const [text, colour] of words) {
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
    x += pen.measureText(text).width;
  }
}

function drawThrow(pen: Pen): void {
  pen.strokeStyle = WHITE;
  pen.lineWidth = 2;
  pen.beginPath();
  pen.moveTo(34, 26);
  pen.lineTo(34, 128);
  pen.lineTo(200, 128);
  pen.stroke();
  pen.fillStyle = YELLOW;
  for (let step = -5; step <= 5; step++) {
    pen.beginPath();
    pen.arc(118 + 14 * step, 42 + 3 * step * step, 4, 0, TAU);
    pen.fill();
  }
}

function draw(pen: Pen): void {
  pen.fillStyle = '#2f6154';
  pen.fillRect(0, 0, BOARD.w, BOARD.h);
  drawThrow(pen);
  pen.font = 'italic 600 38px Georgia, serif';
  drawSum(pen, 66, [
    ['position += ', WHITE],
    ['velocity', BLUE],
  ]);
  drawSum(pen, 120, [
    ['velocity', BLUE],
    [' += ', WHITE],
    ['acceleration', ORANGE],
  ]);
}

/** The lab's one rule in chalk, upright and facing south, with its middle at (x, y). */
export function buildBlackboard(x: number, y: number): Mesh {
  const [left, right, top] = [x - BOARD.w / 2, x + BOARD.w / 2, BOARD_BASE + BOARD.h];
  return buildSheet({
    corners: [
      [left, top, y],
      [left, BOARD_BASE, y],
      [right, BOARD_BASE, y],
      [right, top, y],
    ],
    size: BOARD,
    texels: 1024,
    layer: 'solid',
    draw,
  });
}
