import type { Control } from '../../../input/pad.ts';
import type { Subject, Widget } from '../../../ui/hud/widget.ts';
import { button, h, onChange } from '../../../ui/kit/dom.ts';
import { isAutopilot, isExperiment } from '../rules/parameters.ts';
import { hasAllRings } from '../rules/rings.ts';
import { labOf } from './readouts.ts';

/** Buttons over the picture. Step and Hold go through the pad, so that they are recorded. */
export function transport(subject: Subject): Widget | undefined {
  const { pad, live } = subject;
  if (!live || !pad) return undefined;
  const tap = (control: Control) => (): void => {
    live.resume();
    pad.tap(control);
  };
  const swapControl = (): void =>
    live.garage.tune({ control: 1 - live.garage.tuning.value.control });
  const autopilot = button('Autopilot', swapControl);
  const hold = button('Hold', tap('recover'));
  const clock = h(
    'div',
    {},
    autopilot,
    hold,
    button('Step', tap('action')),
    button('Restart', () => live.restart()),
  );
  const showHeld = onChange((isHeld: boolean) => {
    hold.textContent = isHeld ? 'Run' : 'Hold';
    hold.className = isHeld ? 'primary' : '';
  });
  const showAutopilot = onChange((isOn: boolean) => {
    autopilot.setAttribute('aria-pressed', String(isOn));
  });
  const update = (): void => {
    const { state, tuning } = labOf(subject);
    showHeld(state.isHeld);
    showAutopilot(isAutopilot(tuning));
    // A finished go takes no more tuning, so a slider moved then begins the next.
    if (hasAllRings(state) && !isExperiment(state.experiment, tuning)) live.restart();
  };
  return { element: h('div', { class: 'lab-transport' }, clock), update };
}
