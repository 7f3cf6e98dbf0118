// What the live drawings share. They are small enough to redraw whole on a canvas with every frame.

import { TAU } from '../../sim/maths.ts';
import type { World } from '../../sim/world.ts';
import { h } from '../kit/dom.ts';
import { INK } from './chart.tsx';

export type Pen = CanvasRenderingContext2D;

export interface Dial {
  element: HTMLElement;
  draw(world: World, car: number): void;
}

/** Its size is in CSS pixels; the canvas has twice as many, for dense screens. */
export function canvasDial(
  title: string,
  [width, height]: readonly [number, number],
  paint: (pen: Pen, world: World, car: number) => void,
): Dial {
  const canvas = h('canvas', {
    width: 2 * width,
    height: 2 * height,
    role: 'img',
    'aria-label': title,
    style: `width: ${width}px`,
  });
  const pen = canvas.getContext('2d') as Pen;
  return {
    element: h('figure', {}, h('figcaption', {}, title), canvas),
    draw(world, car) {
      pen.setTransform(2, 0, 0, 2, 0, 0);
      pen.clearRect(0, 0, width, height);
      pen.font = '10px system-ui, sans-serif';
      pen.fillStyle = INK.text;
      paint(pen, world, car);
    },
  };
}

export function stroke(pen: Pen, colour: string, width: number, trace: () => void): void {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function dot(pen: Pen, x: number, y: number, colour = INK.first, radius = 4): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  pen.fillStyle = colour;
  pen.fill();
}

export function crosshairs(pen: Pen, middle: number, radius: number): void {
  stroke(pen, INK.grid, 1, () => {
    pen.rect(middle, middle - radius, 0, 2 * radius);
    pen.rect(middle - radius, middle, 2 * radius, 0);
  });
}

/** Draws grip against slip up to `widest` degrees. Returns where a slip and a grip lie on it. */
export function drawGripCurve(
  pen: Pen,
  [width, height]: readonly [number, number],
  widest: number,
  gripAt: (degrees: number) => number,
): (degrees: number, grip: number) => [x: number, y: number] {
  const xOf = (degrees: number): number => 32 + Math.min(degrees / widest, 1) * (width - 44);
  const yOf = (grip: number): number => 8 + (1 - grip) * (height - 26);
  for (const grip of [0, 0.5, 1]) {
    pen.fillText(`${100 * grip}%`, 0, yOf(grip) + 3);
    stroke(pen, INK.grid, 1, () => pen.rect(xOf(0), yOf(grip), xOf(widest) - xOf(0), 0));
  }
  for (const degrees of [0, 1, 2, 3].map((third) => (third * widest) / 3))
    pen.fillText(`${degrees}°`, xOf(degrees) - 6, height - 3);
  stroke(pen, INK.second, 2, () => {
    for (let degrees = 0; degrees <= widest; degrees++)
      pen.lineTo(xOf(degrees), yOf(gripAt(degrees)));
  });
  return (degrees, grip) => [xOf(degrees), yOf(grip)];
}
