// Classic's two live drawings.

import type { Car } from '../../sim/car.ts';
import { gripAtSlip } from '../../sim/handling.ts';
import { TAU, toDegrees, toRadians } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import type { World } from '../../sim/world.ts';
import { INK } from './chart.tsx';
import { canvasDial, crosshairs, type Dial, dot, drawGripCurve, stroke } from './dial.ts';

/** CSS pixels. */
const HEIGHT = 150;
const CURVE = [200, HEIGHT] as const;
const TRAIL = 90;
/** Units a second squared by which the circle's scale grows to fit. */
const SCALE_STEP = 250;

/** The car's acceleration, forwards up and rightwards right, with a trail. */
function frictionCircle(): Dial {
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

  return canvasDial('Friction circle', [HEIGHT, HEIGHT], (pen, world, car) => {
    sample(world, world.state.cars[car]);
    pen.fillText(`${scale} u/s²`, 0, 9);
    for (const share of [0.5, 1])
      stroke(pen, '#4a5568', 1, () => pen.arc(middle, middle, share * radius, 0, TAU));
    crosshairs(pen, middle, radius);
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
function gripCurve(): Dial {
  return canvasDial('Grip against slip', CURVE, (pen, { state, tunings }, car) => {
    const { slip } = state.cars[car];
    const tuning = tunings[car];
    const place = drawGripCurve(pen, CURVE, 90, (degrees) =>
      gripAtSlip(toRadians(degrees), tuning),
    );
    dot(pen, ...place(Math.abs(toDegrees(slip)), gripAtSlip(slip, tuning)));
  });
}

export function classicDials(): Dial[] {
  return [frictionCircle(), gripCurve()];
}
