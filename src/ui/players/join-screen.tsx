import './join-screen.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { controlOf } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import type { Control } from '../../input/pad.ts';
import type { Device, Gesture } from '../../input/seating.ts';
import { PAINTS, paintCss } from '../../render/paints.ts';
import type { CameraKind } from '../../render/stage.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { howToDrive } from '../kit/car-words.ts';
import { Button } from '../kit/controls.tsx';
import type { Answer } from '../kit/notices.tsx';
import type { Joined, JoinState } from './join-state.ts';
import { capsOf, nameOfSet } from './key-caps.ts';

interface JoinProps {
  joining: JoinState;
  devices: Devices;
  camera: Signal<CameraKind>;
  /** What Enter and a gamepad's Start do, and the other ways on. */
  start: Answer;
  others: readonly Answer[];
  close(): void;
}

const VIEWS = [
  ['A view each', 'chase'],
  ['One shared view', 'top'],
] as const;

const KEY_GESTURES: Record<Control, Gesture> = {
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
  action: 'press',
  recover: 'leave',
};

function Seat(props: {
  joining: JoinState;
  devices: Devices;
  seat: number;
  player: Joined;
}): JSX.Element {
  const { joining, devices, seat, player } = props;
  const { device, vehicle, paint } = player;
  const caps = capsOf(devices, device);
  const name = `Player ${seat + 1}`;
  const step = (gesture: Control & Gesture, does: string): JSX.Element => (
    <Button
      aria-label={`${caps[gesture]}: ${name}’s ${does}`}
      onClick={() => joining.hear(device, gesture)}
    >
      {caps[gesture]}
    </Button>
  );
  const picker = (back: JSX.Element, value: ComponentChildren, on: JSX.Element): JSX.Element => (
    <div class="picker">
      {back}
      <b>{value}</b>
      {on}
    </div>
  );
  return (
    <li class="taken" style={{ '--paint': paintCss(paint) }} data-hud="seat">
      <h3>{name}</h3>
      <p>
        {device.kind === 'keys' ? nameOfSet(devices, device.index) : `Gamepad ${device.index + 1}`}
      </p>
      {joining.options.paints.length > 0 && (
        <>
          <Portrait vehicle={vehicle} paint={PAINTS[paint]} />
          {picker(step('left', 'previous car'), vehicle.title, step('right', 'next car'))}
          {picker(step('up', 'previous paint'), PAINTS[paint].name, step('down', 'next paint'))}
          <p class="how">{howToDrive(vehicle)}</p>
        </>
      )}
      <Button class="quiet" onClick={() => joining.hear(device, 'leave')}>
        <kbd>{caps.recover}</kbd> Leave<span class="unseen"> {name}’s seat</span>
      </Button>
    </li>
  );
}

/** Takes every key and gamepad. Space and Enter stay with the button that has the focus. */
function listen(props: JoinProps): () => void {
  const { joining, devices, camera } = props;
  const hear = (device: Device, gesture: Gesture): void => {
    const isSeated = joining.seatOf(device) >= 0;
    if (gesture === 'start' && isSeated) props.start.act();
    else if (gesture === 'view' && isSeated) swapView();
    else if (gesture === 'leave' && device.kind === 'gamepad' && joining.players.value.length === 0)
      props.close();
    else joining.hear(device, gesture);
  };
  const swapView = (): void => {
    camera.value = camera.value === 'top' ? 'chase' : 'top';
  };
  const onKey = (event: KeyboardEvent): void => {
    const { code, target, repeat, ctrlKey, metaKey, altKey } = event;
    const isPress = target instanceof HTMLButtonElement && /^Space$|Enter$/.test(code);
    if (repeat && isPress) event.preventDefault();
    if (repeat || isPress || ctrlKey || metaKey || altKey) return;
    const keys = devices.settings.keys.value;
    if (code === keys.camera) swapView();
    const bound = controlOf(keys, code);
    if (!bound) return;
    event.preventDefault();
    devices.inUse.value = 'keyboard';
    hear({ kind: 'keys', index: bound.set }, KEY_GESTURES[bound.control]);
  };
  addEventListener('keydown', onKey);
  devices.joinListener.value = (index, gesture) => hear({ kind: 'gamepad', index }, gesture);
  return () => {
    removeEventListener('keydown', onKey);
    devices.joinListener.value = undefined;
  };
}

export function JoinScreen(props: JoinProps): JSX.Element {
  const { joining, devices, camera, others } = props;
  const players = joining.players.value;
  const [screen, start] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useLayoutEffect(() => listen(props), []);
  // The dialog is shown, and takes the focus, only after this has been laid out.
  useLayoutEffect(
    () =>
      queueMicrotask(() =>
        (players.length > 0 ? start : screen).current?.focus({ preventScroll: true }),
      ),
    [players.length],
  );
  const { spareKeys } = joining;
  const hasGamepad = players.some(({ device }) => device.kind === 'gamepad');
  return (
    <div ref={screen} class="join" tabIndex={-1}>
      <ol class="seats" aria-label="Seats">
        {Array.from({ length: joining.options.seats }, (_, seat) =>
          players[seat] ? (
            <Seat {...{ joining, devices, seat }} player={players[seat]} />
          ) : (
            <li class={seat === players.length ? 'next' : ''}>
              <h3>Player {seat + 1}</h3>
              {seat === players.length && (
                <>
                  <p>Press a button on a gamepad, or one of</p>
                  <p class="sets">
                    {spareKeys.map(({ index }) => (
                      <kbd>{nameOfSet(devices, index)}</kbd>
                    ))}
                  </p>
                  <Button onClick={() => joining.hear(spareKeys[0], 'press')}>Join</Button>
                </>
              )}
            </li>
          ),
        )}
      </ol>
      <div class="actions" role="group" aria-label="Views">
        {VIEWS.map(([label, kind]) => (
          <Button
            aria-pressed={camera.value === kind}
            onClick={() => {
              camera.value = kind;
            }}
          >
            {label}
          </Button>
        ))}
      </div>
      <p role="status">
        {players.length === 0
          ? 'Nobody has joined yet.'
          : `${players.length} ${players.length > 1 ? 'have' : 'has'} joined. Press Enter${hasGamepad ? ', or Start on a gamepad,' : ''} when everyone is in.`}
      </p>
      <div class="actions">
        <button
          ref={start}
          type="button"
          class="primary go"
          disabled={players.length === 0}
          onClick={props.start.act}
        >
          {props.start.label}
        </button>
        {others.map(({ label, act }) => (
          <Button disabled={players.length === 0} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
