import type { Subject, Widget, WidgetBuilder } from '../../../ui/hud/widget.ts';
import { h, onChange } from '../../../ui/kit/dom.ts';
import { isAutopilot } from '../rules/parameters.ts';
import { AIM_STEPS, hasAllRings } from '../rules/rings.ts';
import type { LabWorld } from '../rules/state.ts';
import { measureArrow, type Quantity } from '../scene/arrows.ts';
import { labOf } from './readouts.ts';

/** Units from an arrow's tip back to its label, and out to the side. */
const LABEL_BACK = 7;
const LABEL_ASIDE = 17;

/** An arrow's letter. The two keep to opposite sides, since the arrows often lie together. */
export function arrowLabel(quantity: Quantity, side: 1 | -1): WidgetBuilder {
  return ({ showing, index, project }) => {
    const style = `color: #${quantity.colour.toString(16).padStart(6, '0')}`;
    const element = h('i', { class: 'lab-letter', style, 'aria-hidden': 'true' }, quantity.letter);
    const arrow = { angle: 0, reach: 0 };
    const place = onChange((translate: string) => {
      element.hidden = translate === '';
      element.style.translate = translate;
    });
    const update = (): void => {
      measureArrow(quantity, showing.frame, index, arrow);
      if (arrow.reach === 0) {
        place('');
        return;
      }
      const pose = showing.frame.poses[index];
      const [cos, sin] = [Math.cos(arrow.angle), Math.sin(arrow.angle)];
      const [along, aside] = [arrow.reach - LABEL_BACK, side * LABEL_ASIDE];
      const { x, y } = project(
        pose.x + cos * along + sin * aside,
        pose.y + sin * along - cos * aside,
      );
      place(`${x.toFixed(0)}px ${y.toFixed(0)}px`);
    };
    return { element, update };
  };
}

function adviceFor({ state, tuning }: LabWorld): string {
  if (state.tick === 0 || hasAllRings(state)) return '';
  const { vx, vy } = state.cars[0];
  if (!isAutopilot(tuning))
    return state.step === 0 && !vx && !vy
      ? 'Hold a direction, or switch to Autopilot to run from the sliders'
      : '';
  if (!vx && !vy && !tuning.accelerationX && !tuning.accelerationY)
    return 'Set a velocity or an acceleration, or pick an experiment';
  if (state.rings.length === 0) return '';
  if (state.step > AIM_STEPS)
    return `Rings count for ${AIM_STEPS} steps. Move a slider to aim again`;
  return state.rings.some((ring) => ring.step > 0)
    ? ''
    : 'Move the sliders until the hollow dots pass through every ring';
}

/** Says what to do next when nothing is happening, or the aim is off. */
export function coach(subject: Subject): Widget | undefined {
  if (!subject.pad) return undefined;
  const element = h('div', { class: 'callout', role: 'status', 'data-hud': 'notice' });
  const write = onChange((advice: string) => {
    element.textContent = advice;
  });
  return { element, update: () => write(adviceFor(labOf(subject))) };
}
