// The two live drawings: small enough to redraw whole on a canvas with every frame.

import type { Car } from '../../sim/car.ts';
import { gripAtSlip } from '../../sim/handling.ts';
import { TAU, toDegrees, toRadians } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import type { World } from '../../sim/world.ts';
import { h } from '../kit/dom.ts';
import { INK } from './chart.tsx';

/** CSS pixels; the canvases have twice as many, for dense screens. */
const HEIGHT = 150;
const CURVE_WIDTH = 200;
const TRAIL = 90;
/** Units a second squared by which the circle's scale grows to fit. */
const SCALE_STEP = 250;

export interface Dial {
  element: HTMLElement;
  draw(world: World, car: Car): void;
}

function dial(
  title: string,
  width: number,
  paint: (pen: CanvasRenderingContext2D, world: World, car: Car) => void,
): Dial {
  const canvas = h('canvas', {
    width: 2 * width,
    height: 2 * HEIGHT,
    role: 'img',
    'aria-label': title,
    style: `width: ${width}px`,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  return {
    element: h('figure', {}, h('figcaption', {}, title), canvas),
    draw(world, car) {
      pen.setTransform(2, 0, 0, 2, 0, 0);
      pen.clearRect(0, 0, width, HEIGHT);
      pen.font = '10px system-ui, sans-serif';
      pen.fillStyle = INK.text;
      paint(pen, world, car);
    },
  };
}

function stroke(
  pen: CanvasRenderingContext2D,
  colour: string,
  width: number,
  trace: () => void,
): void {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function dot(pen: CanvasRenderingContext2D, x: number, y: number): void {
  pen.beginPath();
  pen.arc(x, y, 4, 0, TAU);
  pen.fillStyle = INK.first;
  pen.fill();
}

/** The car's acceleration, forwards up and rightwards right, with a trail. */
export function frictionCircle(): Dial {
  const trail: { ahead: number; right: number }[] = [];
  const last = { tick: 0, vx: 0, vy: 0 };
  let scale = 2 * SCALE_STEP;
  const [middle, radius] = [HEIGHT / 2, HEIGHT / 2 - 6];

  const sample = ({ state }: World, car: Car): void => {
    const seconds = (state.tick - last.tick) * DT;
    if (seconds < 0) trail.length = 0;
    // A wall or a recovery is not the tyres' doing.
    if (seconds > 0 && seconds < 0.5 && car.scrapeTicks === 0 && car.heldTicks === 0) {
      const [ax, ay] = [(car.vx - last.vx) / seconds, (car.vy - last.vy) / seconds];
      const [fx, fy] = [Math.cos(car.heading), Math.sin(car.heading)];
      if (trail.push({ ahead: ax * fx + ay * fy, right: ay * fx - ax * fy }) > TRAIL) trail.shift();
      const largest = Math.max(...trail.map((each) => Math.hypot(each.ahead, each.right)));
      scale = Math.max(3, Math.ceil(largest / SCALE_STEP)) * SCALE_STEP;
    }
    Object.assign(last, { tick: state.tick, vx: car.vx, vy: car.vy });
  };

  return dial('Friction circle', HEIGHT, (pen, world, car) => {
    sample(world, car);
    pen.fillText(`${scale} u/s²`, 0, 9);
    for (const share of [0.5, 1])
      stroke(pen, '#4a5568', 1, () => pen.arc(middle, middle, share * radius, 0, TAU));
    stroke(pen, INK.grid, 1, () => {
      pen.rect(middle, middle - radius, 0, 2 * radius);
      pen.rect(middle - radius, middle, 2 * radius, 0);
    });
    const points = trail.map(({ ahead, right }) => [
      middle + (radius * right) / scale,
      middle - (radius * ahead) / scale,
    ]);
    stroke(pen, INK.second, 1.5, () => {
      for (const [x, y] of points) pen.lineTo(x, y);
    });
    const [x, y] = points.at(-1) ?? [middle, middle];
    dot(pen, x, y);
  });
}

/** Grip against slip angle under the current tuning, with the car's point on it. */
export function gripCurve(): Dial {
  const xOf = (degrees: number): number => 32 + (degrees / 90) * (CURVE_WIDTH - 44);
  const yOf = (grip: number): number => 8 + (1 - grip) * (HEIGHT - 26);
  return dial('Grip against slip', CURVE_WIDTH, (pen, { tuning }, car) => {
    for (const grip of [0, 0.5, 1]) {
      pen.fillText(`${100 * grip}%`, 0, yOf(grip) + 3);
      stroke(pen, INK.grid, 1, () => pen.rect(xOf(0), yOf(grip), xOf(90) - xOf(0), 0));
    }
    for (const degrees of [0, 30, 60, 90])
      pen.fillText(`${degrees}°`, xOf(degrees) - 6, HEIGHT - 3);
    stroke(pen, INK.second, 2, () => {
      for (let degrees = 0; degrees <= 90; degrees++) {
        pen.lineTo(xOf(degrees), yOf(gripAtSlip(toRadians(degrees), tuning)));
      }
    });
    dot(pen, xOf(Math.abs(toDegrees(car.slip))), yOf(gripAtSlip(car.slip, tuning)));
  });
}
