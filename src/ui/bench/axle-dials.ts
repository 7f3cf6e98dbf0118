// A two-axle car's live drawings.

import { balanceOf, gripUsedBy, handlingOf, slipAngleOf } from '../../race/balance.ts';
import { clamp, TAU, toRadians } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import { Axle, type Axles, createAxles } from '../../sim/two-axle/axle.ts';
import type { Chassis, GroundTraits } from '../../sim/two-axle/chassis.ts';
import { riggingOf } from '../../sim/two-axle/rigging.ts';
import type { World } from '../../sim/world.ts';
import { h, textWriter } from '../kit/dom.ts';
import { capitalised } from '../kit/format.ts';
import { INK } from './chart.tsx';
import { canvasDial, crosshairs, type Dial, dot, drawGripCurve, stroke } from './dial.ts';

/** CSS pixels. */
const CIRCLE = 144;
const CURVE = [190, 136] as const;
const TRAIL_TICKS = 0.6 / DT;
/** The share of a car's own grip that fills a dial: one axle's, with downforce and moved load. */
const FULL_CIRCLE = 0.8;
/** Degrees at the end of the grip curve, and at each end of the meter. */
const WIDEST_SLIP = 45;
const FULL_BALANCE = 8;
const ENDS = ['front', 'rear'] as const;

type End = (typeof ENDS)[number];

/** Until a car's first tick, its axles say nothing, so they are worked out for a car at rest. */
function axlesOf(world: World, car: number, chassis: Chassis): Pick<Axles, End> {
  if (world.state.tick > 0) return world.axles[car];
  const rigging = riggingOf(chassis, world.tunings[car]);
  const footing = rigging.footingOn(world.course.surfaces.under(world.state.cars[car]));
  const { front, rear } = createAxles();
  front.ground = rear.ground = footing;
  front.load = chassis.frontWeight;
  rear.load = 1 - chassis.frontWeight;
  front.limit = footing.grip * front.load * rigging.frontGrip;
  rear.limit = footing.grip * rear.load * rigging.rearGrip;
  return { front, rear };
}

/** A name, a bar and a percentage. */
function gauge(name: string, mark: string): { element: HTMLElement; show(share: number): void } {
  const [bar, figure] = [h('i'), h('b', { 'data-axle': mark })];
  const write = textWriter(figure);
  return {
    element: h('div', { class: 'gauge' }, name, h('span', {}, bar), figure),
    show(share) {
      bar.style.width = `${100 * Math.min(share, 1)}%`;
      write(`${Math.round(100 * share)}%`);
    },
  };
}

/** The circle is all that the tyres can give now. Their force is forwards up and rightwards right. */
function frictionCircle(chassis: Chassis, end: End): Dial {
  let trail: { tick: number; along: number; across: number }[] = [];
  const [middle, radius] = [CIRCLE / 2, CIRCLE / 2 - 5];
  const [load, used] = [gauge('Load', `${end} load`), gauge('Grip used', `${end} used`)];
  const dial = canvasDial(
    `${capitalised(end)} friction circle`,
    [CIRCLE, CIRCLE],
    (pen, world, car) => {
      const axles = axlesOf(world, car, chassis);
      const axle = axles[end];
      const { tick } = world.state;
      trail = trail.filter((each) => each.tick < tick && each.tick > tick - TRAIL_TICKS);
      trail.push({ tick, along: axle.along, across: axle.across });
      // Both circles have one scale, so that they can be compared.
      const scale =
        radius / Math.max(FULL_CIRCLE * chassis.grip, axles.front.limit, axles.rear.limit);
      const [x, y] = [middle + scale * axle.across, middle - scale * axle.along];
      pen.fillText(`${Math.round(axle.limit)} u/s²`, 0, 9);
      dot(pen, middle, middle, '#ffffff12', scale * axle.limit);
      crosshairs(pen, middle, radius);
      stroke(pen, INK[end], 2, () => pen.arc(middle, middle, scale * axle.limit, 0, TAU));
      stroke(pen, INK.second, 1.5, () => {
        for (const { along, across } of trail)
          pen.lineTo(middle + scale * across, middle - scale * along);
      });
      stroke(pen, INK.first, 1.5, () => {
        pen.moveTo(middle, middle);
        pen.lineTo(x, y);
      });
      dot(pen, x, y);
      load.show(axle.load);
      used.show(gripUsedBy(axle));
    },
  );
  dial.element.append(load.element, used.element);
  return dial;
}

/** The cornering force of freely rolling tyres, as a share of their limit. */
function gripAt(ground: GroundTraits, degrees: number): number {
  const axle = new Axle();
  axle.ground = ground;
  axle.limit = 1;
  axle.rolling = Math.cos(toRadians(degrees));
  axle.sliding = Math.sin(toRadians(degrees));
  axle.grip();
  return Math.abs(axle.across);
}

/** An axle's point drops below the curve when the pedals take some of its circle. */
function gripCurve(chassis: Chassis): Dial {
  return canvasDial('Cornering grip against slip', CURVE, (pen, world, car) => {
    const axles = axlesOf(world, car, chassis);
    const place = drawGripCurve(pen, CURVE, WIDEST_SLIP, (slip) =>
      gripAt(axles.front.ground, slip),
    );
    pen.font = 'bold 10px system-ui, sans-serif';
    for (const end of ENDS.toReversed()) {
      const axle = axles[end];
      const [x, y] = place(Math.abs(slipAngleOf(axle)), Math.abs(axle.across) / axle.limit);
      dot(pen, x, y, INK[end], 7);
      pen.fillStyle = '#12161d';
      pen.fillText(end[0].toUpperCase(), x - 3.5, y + 3.5);
    }
  });
}

function balanceMeter(chassis: Chassis): Dial {
  const [needle, reading] = [h('i'), h('b', { 'data-axle': 'balance' })];
  const write = textWriter(reading);
  return {
    element: h(
      'div',
      { class: 'balance-meter' },
      reading,
      h('span', {}, needle),
      h('small', {}, 'Nose runs wide'),
      h('small', {}, 'Tail slides'),
    ),
    draw(world, car) {
      const balance = balanceOf(axlesOf(world, car, chassis));
      const handling = handlingOf(balance);
      const size = handling === 'neutral' ? '' : ` ${Math.round(Math.abs(balance))}°`;
      write(capitalised(handling) + size);
      reading.className = handling;
      needle.style.left = `${50 - 50 * clamp(balance / FULL_BALANCE, -1, 1)}%`;
    },
  };
}

export function axleDials(chassis: Chassis): Dial[] {
  const [curve, meter] = [gripCurve(chassis), balanceMeter(chassis)];
  const both: Dial = {
    element: h('div', {}, curve.element, meter.element),
    draw(world, car) {
      curve.draw(world, car);
      meter.draw(world, car);
    },
  };
  return [...ENDS.map((end) => frictionCircle(chassis, end)), both];
}
