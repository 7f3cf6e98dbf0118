// Each control keeps the finger that landed on it, wherever that slides, and hears no other.

import { PEDAL_STEPS, Quantiser, STICK_STEPS, squared } from '../../input/analogue.ts';
import type { Pad } from '../../input/pad.ts';
import { clamp } from '../../sim/maths.ts';
import { type Child, h } from '../kit/dom.ts';

/** CSS pixels that a thumb can slip down a pedal at full power, and then those that ease it off. */
const PEDAL_SLACK = 24;
const PEDAL_TRAVEL = 70;
/** CSS pixels from the edge of a stick to the middle of its knob at full tilt. */
const KNOB_MARGIN = 26;

function followFinger(
  element: HTMLElement,
  move: (at: PointerEvent, landing: PointerEvent) => void,
  lift: () => void,
): HTMLElement {
  let landing: PointerEvent | undefined;
  element.addEventListener('pointerdown', (event) => {
    if (landing) return;
    landing = event;
    element.setPointerCapture(event.pointerId);
    element.classList.add('held');
    move(event, event);
  });
  element.addEventListener('pointermove', (event) => {
    if (event.pointerId === landing?.pointerId) move(event, landing);
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(type, ({ pointerId }) => {
      if (pointerId !== landing?.pointerId) return;
      landing = undefined;
      element.classList.remove('held');
      lift();
    });
  return element;
}

/** A `wheel` slides sideways only. */
export function thumbStick(pad: Pad, kind: 'wheel' | 'stick'): HTMLElement {
  const knob = h('i');
  const name = kind === 'wheel' ? 'Steering' : 'Stick';
  const element = h('div', { class: `thumb-${kind}`, role: 'img', 'aria-label': name }, knob);
  const [across, along] = [new Quantiser(STICK_STEPS), new Quantiser(STICK_STEPS)];
  const set = (x: number, y: number, reach: number): void => {
    const down = along.level(squared(y, x));
    pad.tilt('thumb', across.level(squared(x, y)), Math.max(0, -down), Math.max(0, down));
    knob.style.translate = `${x * reach}px ${y * reach}px`;
  };
  const move = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const reach = width / 2 - KNOB_MARGIN;
    const x = clientX - left - width / 2;
    const y = kind === 'wheel' ? 0 : clientY - top - height / 2;
    const scale = Math.max(reach, Math.hypot(x, y));
    set(x / scale, y / scale, reach);
  };
  return followFinger(element, move, () => set(0, 0, 0));
}

/** Full where the thumb lands, and less as it is drawn back. */
export function thumbPedal(pad: Pad, label: string, control: 'up' | 'down'): HTMLElement {
  const element = h('div', { class: `thumb-pedal ${control}` }, label);
  const quantiser = new Quantiser(PEDAL_STEPS);
  const set = (reading: number): void => {
    const level = quantiser.level(reading);
    pad.tilt(label, 0, control === 'up' ? level : 0, control === 'down' ? level : 0);
    element.style.setProperty('--level', `${100 * level}%`);
  };
  const move = (at: PointerEvent, landing: PointerEvent): void =>
    set(clamp(1 - (at.clientY - landing.clientY - PEDAL_SLACK) / PEDAL_TRAVEL, 0, 1));
  return followFinger(element, move, () => set(0));
}

/** Acts as it is touched, since browsers send no click while another finger is down. */
export function thumbButton(
  name: string,
  className: string,
  face: Child,
  act: () => void,
): HTMLElement {
  const click = (event: Event): void => {
    // Only a keyboard or a screen reader clicks with no pointer.
    if ((event as PointerEvent).detail === 0 && !(event as PointerEvent).pointerType) act();
  };
  return h(
    'button',
    { type: 'button', class: className, 'aria-label': name, pointerdown: act, click },
    face,
  );
}
