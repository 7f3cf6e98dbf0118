import type { Control, Pad } from '../../../input/pad.ts';
import { isAutopilot, isExperiment } from '../../../modes/lab/parameters.ts';
import { hasAllRings } from '../../../modes/lab/rings.ts';
import { button, h, onChange } from '../../dom.ts';
import type { Subject, Widget } from '../../hud/widget.ts';
import { labOf } from './readouts.ts';

const DIRECTIONS = { left: '←', up: '↑', down: '↓', right: '→' } as const;

function directionButton(pad: Pad, control: Control, arrow: string, wake: () => void): HTMLElement {
  const holder = `lab-${control}`;
  const release = (): void => pad.release(holder);
  const pointerdown = (): void => {
    wake();
    pad.press(control, holder);
  };
  return h(
    'button',
    {
      type: 'button',
      'aria-label': `Move ${control}`,
      style: `grid-area: ${control}`,
      pointerdown,
      pointerup: release,
      pointerleave: release,
      pointercancel: release,
      contextmenu: (event) => event.preventDefault(),
    },
    arrow,
  );
}

/** Buttons over the picture. Step and Hold go through the pad, so that they are recorded. */
export function transport(subject: Subject): Widget | undefined {
  const { pad, game } = subject;
  if (!pad) return undefined;
  const wake = (): void => game.resume();
  const tap = (control: Control) => (): void => {
    wake();
    pad.tap(control);
  };
  const swapControl = (): void => game.tune({ control: 1 - game.tuning.value.control });
  const autopilot = button('Autopilot', swapControl);
  const hold = button('Hold', tap('recover'));
  const directions = h(
    'div',
    { class: 'directions' },
    ...Object.entries(DIRECTIONS).map(([control, arrow]) =>
      directionButton(pad, control as Control, arrow, wake),
    ),
  );
  const clock = h(
    'div',
    {},
    autopilot,
    hold,
    button('Step', tap('action')),
    button('Restart', () => game.restart()),
  );
  const showHeld = onChange((isHeld: boolean) => {
    hold.textContent = isHeld ? 'Run' : 'Hold';
    hold.className = isHeld ? 'primary' : '';
  });
  const showAutopilot = onChange((isOn: boolean) => {
    autopilot.setAttribute('aria-pressed', String(isOn));
    directions.hidden = isOn;
  });
  const update = (): void => {
    const { state, tuning } = labOf(subject);
    showHeld(state.isHeld);
    showAutopilot(isAutopilot(tuning));
    // A finished go takes no more tuning, so a slider moved then begins the next.
    if (hasAllRings(state) && !isExperiment(state.experiment, tuning)) game.restart();
  };
  return { element: h('div', { class: 'lab-transport' }, directions, clock), update };
}
