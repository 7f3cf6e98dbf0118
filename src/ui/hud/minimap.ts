import { isAbsent } from '../../race/absence.ts';
import { createPen, type Pen } from '../../render/kit/pen.ts';
import { paintCss } from '../../render/paints.ts';
import type { Car } from '../../sim/car.ts';
import type { Point } from '../../sim/geometry.ts';
import { TAU } from '../../sim/maths.ts';
import { h, onChange } from '../kit/dom.ts';
import { drawTrackMap, paintRect } from '../kit/track-map.ts';
import { markGhosts } from './ghost-marks.ts';
import { isOwn, type Subject, type WidgetBuilder } from './widget.ts';

export const MAP_YELLOW = '#ffc933';
const INK = '#12161d';

/** Marks are measured in about CSS pixels, of which the plan has this many to each. */
const DENSITY = 2.2;

/** Moves the pen's origin to a point on the ground, and begins a path there. */
export type MarkAt = (point: Point, heading?: number) => Pen;

export interface MapStyle {
  /** Whether the player's mark shows a heading. */
  hasNose?: boolean;
  isShown?(car: Car): boolean;
  /** Draws whatever else lies under the cars. */
  addMarks?(subject: Subject, markAt: MarkAt): void;
}

/** A plan of the track, with the next gate and the cars. */
export function minimapWith({ hasNose = true, isShown, addMarks }: MapStyle): WidgetBuilder {
  return (subject) => {
    const { frame } = subject.showing;
    const { world } = frame;
    const { size, checkpoints } = world.course.track;
    const plan = drawTrackMap(world.course.track);
    const pen = createPen(plan.width, plan.height);
    const map = pen.canvas;
    map.className = 'minimap';
    map.setAttribute('role', 'img');
    map.setAttribute('aria-label', 'Map of the track');
    map.style.setProperty('--aspect', String(size.w / size.h));
    const scale = plan.width / size.w;

    const markAt: MarkAt = ({ x, y }, heading = 0) => {
      const [cos, sin] = [DENSITY * Math.cos(heading), DENSITY * Math.sin(heading)];
      pen.setTransform(cos, sin, -sin, cos, scale * x, scale * y);
      pen.beginPath();
      return pen;
    };
    const cars = frame.poses.map((_, car) => car);
    const own = cars.filter((car) => isOwn(subject, car)).reverse();
    const others = cars.filter((car) => !own.includes(car));

    const markCar = (car: number, isLarge: boolean): void => {
      if (isShown?.(world.state.cars[car]) === false || isAbsent(frame.commands[car])) return;
      markAt(frame.poses[car], frame.poses[car].heading);
      if (isLarge && hasNose) pen.roundRect(-5.5, -4.5, 12, 9, [1, 6, 6, 1]);
      else pen.arc(0, 0, isLarge ? 4.5 : 3.5, 0, TAU);
      pen.fillStyle = paintCss(frame.paints[car]);
      pen.strokeStyle = isLarge ? '#fff' : INK;
      pen.lineWidth = isLarge ? 1.5 : 1;
      pen.fill();
      pen.stroke();
    };
    const draw = onChange(() => {
      pen.resetTransform();
      pen.drawImage(plan, 0, 0);
      for (const car of own) {
        const { checkpoint, finishTime } = world.state.cars[car];
        const gate = finishTime > 0 ? undefined : checkpoints[checkpoint];
        const colour = car === subject.index ? MAP_YELLOW : paintCss(frame.paints[car]);
        if (gate) paintRect(pen, gate, scale, colour, 2 * DENSITY);
      }
      addMarks?.(subject, markAt);
      markGhosts(frame, markAt);
      for (const car of others) markCar(car, false);
      for (const car of own) markCar(car, true);
    });
    return { element: h('div', { class: 'map-frame' }, map), update: () => draw(world.state.tick) };
  };
}

export const minimap = minimapWith({});
