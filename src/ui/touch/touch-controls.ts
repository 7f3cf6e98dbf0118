import './touch.css';
import { computed, effect } from '@preact/signals-core';
import { type App, swapCamera } from '../../app/app.ts';
import { deviceInUse } from '../../input/devices.ts';
import type { Presentation } from '../hud/presentation.ts';
import { type Child, h, required } from '../kit/dom.ts';
import { withholdClick } from '../kit/withhold-click.ts';
import { thumbButton, thumbPedal, thumbStick } from './thumb-controls.ts';

/** Strokes on a grid of 24. */
const ICONS = {
  Pause: 'M9 6v12M15 6v12',
  Restart: 'M6 9a7 7 0 1 1-.6 5M5 4v5h5',
  Camera: 'M3 7h12v10H3zM15 11l6-3v8l-6-3',
  Recover: 'M7 21V4h11l-3 4 3 4H7',
};

function tool(name: keyof typeof ICONS, act: () => void): HTMLElement {
  const element = thumbButton(name, `thumb-tool thumb-${name.toLowerCase()}`, undefined, act);
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return element;
}

function controlsFor(app: App, { steering, touch = {} }: Presentation): Child[] {
  const { game } = app;
  const [pad] = app.pads;
  return [
    tool('Pause', () => game.togglePause()),
    tool('Restart', () => game.restart()),
    tool('Camera', () => swapCamera(app)),
    touch.recovers && tool('Recover', () => pad.tap('recover')),
    steering !== 'flick' && thumbStick(pad, steering),
    steering === 'wheel' && thumbPedal(pad, 'Brake', 'down'),
    steering === 'wheel' && thumbPedal(pad, 'Go', 'up'),
    touch.action &&
      thumbButton(touch.action, 'thumb-action', touch.action, () => pad.tap('action')),
  ];
}

/** Lays the first player's controls over the picture, while there is a car to drive by touch. */
export function showTouchControls(app: App): void {
  const { game } = app;
  const isShown = computed(
    () =>
      deviceInUse.value === 'touch' &&
      game.session.value.phase.value !== 'decided' &&
      !(game.pause.value || game.replay.value || app.editing.value),
  );
  effect(() => {
    const presentation = app.presentation.value;
    if (!presentation || !isShown.value) return;
    // A long press would open the browser's menu.
    const contextmenu = (event: Event): void => event.preventDefault();
    const layer = h(
      'div',
      {
        class: 'thumbs',
        role: 'group',
        'aria-label': 'Touch controls',
        contextmenu,
        touchend: withholdClick,
      },
      ...controlsFor(app, presentation),
    );
    required('#overlay').after(layer);
    return () => {
      layer.remove();
      // A finger that is still down will never be heard to lift.
      app.pads[0].centre();
    };
  });
}
