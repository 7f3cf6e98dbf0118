import { COINS, MAX_HAZARDS } from '../../../modes/bumper/waves.ts';
import type { Point } from '../../../sim/geometry.ts';
import { h, onChange } from '../../dom.ts';
import { minimap } from '../../hud/minimap.ts';
import type { Subject, Widget } from '../../hud/widget.ts';
import { worldOf } from './readouts.ts';

/** The map, with coins and hazards on it and without the rivals that are off the floor. */
export function radar(subject: Subject): Widget {
  const map = minimap(subject);
  const world = worldOf(subject.showing);
  const { size } = world.course.track;
  const cars = [...map.element.querySelectorAll<HTMLElement>('.car')];
  const coins = Array.from({ length: COINS }, () => h('i', { class: 'coin' }));
  const hazards = Array.from({ length: MAX_HAZARDS }, () => h('i', { class: 'hazard' }));
  cars[0].before(...coins, ...hazards);

  const place = (mark: HTMLElement, at: Point | undefined): void => {
    mark.hidden = !at;
    if (at) mark.style.translate = `${(100 * at.x) / size.w}% ${(100 * at.y) / size.h}%`;
  };
  const redraw = onChange(() => {
    const { state } = world;
    for (let i = 0; i < cars.length; i++) cars[i].hidden = state.cars[i].health === 0;
    for (let i = 0; i < COINS; i++)
      place(coins[i], state.coins[i].awayTicks ? undefined : state.coins[i]);
    for (let i = 0; i < MAX_HAZARDS; i++) place(hazards[i], state.hazards[i]);
  });
  const update = (): void => {
    map.update();
    redraw(world.state.tick >> 3);
  };
  return { element: map.element, update };
}
