// Each control keeps the finger that landed on it, wherever that slides, and hears no other.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { PEDAL_STEPS, Quantiser, STICK_STEPS, squared } from '../../input/analogue.ts';
import type { Pad } from '../../input/pad.ts';
import { clamp } from '../../sim/maths.ts';
import { Button } from '../kit/controls.tsx';

/** CSS pixels that a thumb can slip down a pedal at full power, and then those that ease it off. */
const PEDAL_SLACK = 24;
const PEDAL_TRAVEL = 70;
/** CSS pixels from the edge of a stick to the middle of its knob at full tilt. */
const KNOB_MARGIN = 26;

type Handlers = Record<
  `onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`,
  (event: PointerEvent) => void
>;

/** `follow` hears where the finger is and where it landed, and nothing once it has lifted. */
function useFinger(
  follow: (element: HTMLElement, finger?: { at: PointerEvent; landing: PointerEvent }) => void,
): Handlers {
  const landing = useRef<PointerEvent | undefined>(undefined);
  const move = (at: PointerEvent): void => {
    if (at.pointerId === landing.current?.pointerId)
      follow(at.currentTarget as HTMLElement, { at, landing: landing.current });
  };
  const lift = ({ pointerId, currentTarget }: PointerEvent): void => {
    if (pointerId !== landing.current?.pointerId) return;
    landing.current = undefined;
    (currentTarget as HTMLElement).classList.remove('held');
    follow(currentTarget as HTMLElement);
  };
  return {
    onPointerDown(event) {
      if (landing.current) return;
      landing.current = event;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      (event.currentTarget as HTMLElement).classList.add('held');
      move(event);
    },
    onPointerMove: move,
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

/** A `wheel` slides sideways only. */
export function ThumbStick({ pad, kind }: { pad: Pad; kind: 'wheel' | 'stick' }): JSX.Element {
  const [across, along] = useMemo(
    () => [new Quantiser(STICK_STEPS), new Quantiser(STICK_STEPS)],
    [],
  );
  const handlers = useFinger((element, finger) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const reach = width / 2 - KNOB_MARGIN;
    const dx = finger ? finger.at.clientX - left - width / 2 : 0;
    const dy = finger && kind === 'stick' ? finger.at.clientY - top - height / 2 : 0;
    const scale = Math.max(reach, Math.hypot(dx, dy));
    const [x, y] = [dx / scale, dy / scale];
    const down = along.level(squared(y, x));
    pad.tilt('thumb', across.level(squared(x, y)), Math.max(0, -down), Math.max(0, down));
    (element.firstChild as HTMLElement).style.translate = `${x * reach}px ${y * reach}px`;
  });
  return (
    <div
      class={`thumb-${kind}`}
      role="img"
      aria-label={kind === 'wheel' ? 'Steering' : 'Stick'}
      {...handlers}
    >
      <i />
    </div>
  );
}

function pullHandbrake(pad: Pad, holder: string, isPulled: boolean): void {
  if (isPulled) pad.press('action', holder);
  else pad.release(holder);
}

export function ThumbHandbrake({ pad }: { pad: Pad }): JSX.Element {
  const handlers = useFinger((_, finger) => pullHandbrake(pad, 'Handbrake', finger !== undefined));
  useLayoutEffect(() => () => pad.release('Handbrake'), []);
  return (
    <div class="thumb-handbrake" role="img" aria-label="Handbrake" {...handlers}>
      Hand brake
    </div>
  );
}

/** Full where the thumb lands, and less as it is drawn back. */
export function ThumbPedal(props: {
  pad: Pad;
  label: string;
  control: 'up' | 'down';
  /** The handbrake lies above it, and the thumb can slide on to that without lifting off. */
  reachesHandbrake?: boolean;
}): JSX.Element {
  const { pad, label, control, reachesHandbrake } = props;
  useLayoutEffect(() => () => pad.release(label), []);
  const quantiser = useMemo(() => new Quantiser(PEDAL_STEPS), []);
  const handlers = useFinger((element, finger) => {
    const eased = finger
      ? (finger.at.clientY - finger.landing.clientY - PEDAL_SLACK) / PEDAL_TRAVEL
      : 1;
    const level = quantiser.level(clamp(1 - eased, 0, 1));
    pad.tilt(label, 0, control === 'up' ? level : 0, control === 'down' ? level : 0);
    element.style.setProperty('--level', `${100 * level}%`);
    const isAbove = !!finger && finger.at.clientY < element.getBoundingClientRect().top;
    pullHandbrake(pad, label, isAbove && !!reachesHandbrake);
    element.toggleAttribute('data-above', isAbove);
  });
  return (
    <div class={`thumb-pedal ${control}`} {...handlers}>
      {label}
    </div>
  );
}

/** Acts as it is touched, since browsers send no click while another finger is down. */
export function ThumbButton(props: {
  name: string;
  class: string;
  act(): void;
  children: ComponentChildren;
}): JSX.Element {
  // Only a keyboard or a screen reader clicks with no pointer.
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 0 && !(event as PointerEvent).pointerType) props.act();
  };
  return (
    <Button class={props.class} aria-label={props.name} onPointerDown={props.act} onClick={onClick}>
      {props.children}
    </Button>
  );
}
