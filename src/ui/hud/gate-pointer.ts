import { wrapAngle } from '../../sim/maths.ts';
import { h, onChange } from '../dom.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

/** Finding the way round a wall is too slow for every frame. */
const TICKS_PER_AIM = 8;
/** The share of a change of aim that each frame takes up. */
const EASING = 0.3;
/** Units to the point that the arrow aims at. */
const REACH = 60;

/** An arrow by the car that shows the way to its next gate, round any walls. */
export function gatePointer(subject: Subject): Widget | undefined {
  if (!subject.watch) return undefined;
  const { frame, world } = subject.showing;
  const arrow = h('i');
  const element = h('div', { class: 'gate-pointer', 'data-hud': 'pointer' }, arrow);
  let aim = 0;
  let shown: number | undefined;

  const takeAim = onChange(() => {
    const car = carOf(subject);
    aim = world.course.route.headingTo(car.checkpoint, car);
  });
  const style = onChange((className: string) => {
    arrow.className = className;
  });

  const fade = onChange((tenths: number) => {
    arrow.style.opacity = String(tenths / 10);
  });

  const update = (): void => {
    takeAim(Math.floor(world.state.tick / TICKS_PER_AIM));
    shown = shown === undefined ? aim : shown + wrapAngle(aim - shown) * EASING;
    const { x, y } = frame.poses[subject.index];
    const bearing = subject.bearing(x + REACH * Math.cos(shown), y + REACH * Math.sin(shown));
    const at = subject.project(x, y);
    element.style.translate = `${at.x.toFixed(1)}px ${at.y.toFixed(1)}px`;
    // Straight ahead it has nothing to say, and would hide the cars in front.
    fade(Math.min(10, Math.round(4 + 10 * Math.abs(bearing))));
    arrow.style.rotate = `${bearing.toFixed(3)}rad`;
    style(carOf(subject).finishTime > 0 ? 'done' : subject.watch?.miss ? 'urgent' : '');
  };
  return { element, update };
}
