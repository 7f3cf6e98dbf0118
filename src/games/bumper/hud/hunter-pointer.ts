import { distance } from '../../../sim/geometry.ts';
import { carOf, type Subject, type Widget } from '../../../ui/hud/widget.ts';
import { h, onChange } from '../../../ui/kit/dom.ts';
import { isHunting } from '../rules/rivals.ts';
import { bumperWorldOf, type Dodgem } from '../rules/state.ts';

/** Units within which a hunter is pointed out. */
const RANGE = 220;
/** Radians either side of straight ahead in which a hunter can be seen without help. */
const IN_SIGHT = 0.7;

/** Points to the nearest hunter that the chase camera does not show. */
export function hunterPointer(subject: Subject): Widget {
  const { poses } = subject.showing.frame;
  const world = bumperWorldOf(subject.showing);
  const element = h('i', { class: 'hunter-pointer', 'data-hud': 'hunter' });
  const hide = onChange((isHidden: boolean) => {
    element.hidden = isHidden;
  });
  const update = (): void => {
    const own = poses[subject.index];
    let nearest = carOf<Dodgem>(subject).health > 0 ? RANGE : 0;
    let bearing = 0;
    for (let index = 0; index < poses.length; index++) {
      const gap = distance(poses[index], own);
      if (gap >= nearest || !isHunting(world.state, index)) continue;
      const angle = subject.bearing(poses[index].x, poses[index].y);
      if (Math.abs(angle) < IN_SIGHT) continue;
      nearest = gap;
      bearing = angle;
    }
    hide(bearing === 0);
    if (bearing === 0) return;
    const at = subject.project(own.x, own.y);
    element.style.translate = `${at.x.toFixed(1)}px ${at.y.toFixed(1)}px`;
    element.style.rotate = `${bearing.toFixed(3)}rad`;
  };
  return { element, update };
}
