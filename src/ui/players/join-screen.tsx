import './join-screen.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { controlOf, keyOf } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import type { Control } from '../../input/pad.ts';
import { type Device, type Gesture, SEATS } from '../../input/seating.ts';
import { PAINTS, paintCss } from '../../render/paints.ts';
import type { CameraKind } from '../../render/stage.ts';
import { Portrait } from '../chooser/portrait.tsx';
import { howToDrive } from '../kit/car-words.ts';
import { Button } from '../kit/controls.tsx';
import type { Answer } from '../kit/notices.tsx';
import type { Joined, Lobby } from './lobby.ts';

interface JoinProps {
  lobby: Lobby;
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

function keyName({ settings }: Devices, control: Control, set: number): string {
  return keyLabel(keyOf(settings.keys.value, control, set), settings.layout.value);
}

function nameOfSet(devices: Devices, set: number): string {
  const caps = (['up', 'left', 'down', 'right'] as const).map((each) =>
    keyName(devices, each, set),
  );
  if (caps.every((cap) => cap.startsWith('Numpad ')))
    return `Numpad ${caps.map((cap) => cap.slice(7)).join('')}`;
  return caps.join(caps.every((cap) => cap.length === 1) ? '' : ' ');
}

/** What is printed on the control that makes each gesture. */
function capsOf(devices: Devices, { kind, index }: Device): Record<Control, string> {
  if (kind === 'keys') {
    const controls = Object.keys(KEY_GESTURES) as Control[];
    const caps = controls.map((each) => [
      each,
      keyName(devices, each, index).replace('Numpad ', ''),
    ]);
    return Object.fromEntries(caps);
  }
  const recover = gamepadLabel('b1', devices.gamepads[index].value !== 'other');
  return { left: '←', right: '→', up: '↑', down: '↓', action: '', recover };
}

function Seat(props: {
  lobby: Lobby;
  devices: Devices;
  seat: number;
  player: Joined;
}): JSX.Element {
  const { lobby, devices, seat, player } = props;
  const { device, vehicle, paint } = player;
  const caps = capsOf(devices, device);
  const name = `Player ${seat + 1}`;
  const step = (gesture: Control & Gesture, does: string): JSX.Element => (
    <Button
      aria-label={`${caps[gesture]}: ${name}’s ${does}`}
      onClick={() => lobby.hear(device, gesture)}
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
      {lobby.offer.paints.length > 0 && (
        <>
          <Portrait vehicle={vehicle} paint={PAINTS[paint]} />
          {picker(step('left', 'previous car'), vehicle.title, step('right', 'next car'))}
          {picker(step('up', 'previous paint'), PAINTS[paint].name, step('down', 'next paint'))}
          <p class="how">{howToDrive(vehicle)}</p>
        </>
      )}
      <Button class="quiet" onClick={() => lobby.hear(device, 'leave')}>
        <kbd>{caps.recover}</kbd> Leave<span class="unseen"> {name}’s seat</span>
      </Button>
    </li>
  );
}

/** Hands the lobby every key and gamepad. Space and Enter stay with the button that has the focus. */
function listen(props: JoinProps): () => void {
  const { lobby, devices, camera } = props;
  const hear = (device: Device, gesture: Gesture): void => {
    const isSeated = lobby.seatOf(device) >= 0;
    if (gesture === 'start' && isSeated) props.start.act();
    else if (gesture === 'view' && isSeated) swapView();
    else if (gesture === 'leave' && device.kind === 'gamepad' && lobby.players.value.length === 0)
      props.close();
    else lobby.hear(device, gesture);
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
  devices.lobby.value = (index, gesture) => hear({ kind: 'gamepad', index }, gesture);
  return () => {
    removeEventListener('keydown', onKey);
    devices.lobby.value = undefined;
  };
}

export function JoinScreen(props: JoinProps): JSX.Element {
  const { lobby, devices, camera, others } = props;
  const players = lobby.players.value;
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
  const spareSets = [...Array(SEATS).keys()].filter(
    (index) => lobby.seatOf({ kind: 'keys', index }) < 0,
  );
  const hasGamepad = players.some(({ device }) => device.kind === 'gamepad');
  return (
    <div ref={screen} class="join" tabIndex={-1}>
      <ol class="seats" aria-label="Seats">
        {Array.from({ length: lobby.offer.seats }, (_, seat) =>
          players[seat] ? (
            <Seat {...{ lobby, devices, seat }} player={players[seat]} />
          ) : (
            <li class={seat === players.length ? 'next' : ''}>
              <h3>Player {seat + 1}</h3>
              {seat === players.length && (
                <>
                  <p>Press a button on a gamepad, or one of</p>
                  <p class="sets">
                    {spareSets.map((set) => (
                      <kbd>{nameOfSet(devices, set)}</kbd>
                    ))}
                  </p>
                  <Button onClick={() => lobby.hear(lobby.spareKeys, 'press')}>Join</Button>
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
