import type { Rect } from '../../sim/geometry.ts';
import { paintCss } from '../../view/paints.ts';
import { h, onChange } from '../dom.ts';
import { drawPlan } from '../plan.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

/** The plan is drawn once; the cars and the next gate are elements that move over it. */
export function minimap(subject: Subject): Widget {
  const { frame, world } = subject.showing;
  const { size, checkpoints } = world.course.track;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const nextGate = h('i', { class: 'next-gate' });
  const dots = frame.poses.map((_, car) =>
    h('i', {
      class: car === subject.index ? 'car own' : 'car',
      style: `--paint: ${paintCss(car)}`,
    }),
  );
  const style = `--aspect: ${size.w / size.h}`;
  const map = h(
    'div',
    { class: 'minimap', role: 'img', 'aria-label': 'Map of the track', style },
    drawPlan(world.course.track),
    checkpoints.length > 0 && nextGate,
    ...dots,
  );

  const markGate = onChange((gate: Rect | undefined) => {
    if (!gate) return;
    nextGate.style.left = percent(gate.x / size.w);
    nextGate.style.top = percent(gate.y / size.h);
    nextGate.style.width = percent(gate.w / size.w);
    nextGate.style.height = percent(gate.h / size.h);
  });
  const placers = frame.poses.map((pose, car) =>
    onChange(() => {
      const { style } = dots[car];
      style.translate = `${percent(pose.x / size.w)} ${percent(pose.y / size.h)}`;
      if (car === subject.index) style.setProperty('--heading', `${pose.heading.toFixed(2)}rad`);
    }),
  );
  const update = (): void => {
    markGate(checkpoints[carOf(subject).checkpoint]);
    // At this scale, 30 moves a second look continuous, and half that serves for the others' dots.
    const { tick } = world.state;
    for (let car = 0; car < placers.length; car++)
      placers[car](tick >> (car === subject.index ? 2 : 3));
  };
  return { element: h('div', { class: 'map-frame' }, map), update };
}
