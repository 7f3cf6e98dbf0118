import './bindings.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import {
  DEFAULT_GAMEPADS,
  DEFAULT_KEYS,
  type GamepadJob,
  type KeyJob,
  SHORTCUTS,
  type Shortcut,
} from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import { CONTROLS, type Control } from '../../input/pad.ts';
import { Button, Table } from '../kit/controls.tsx';
import { type Bindable, Rebinder } from './rebinder.ts';

const NAMES: Record<GamepadJob | Shortcut, string> = {
  up: 'Throttle',
  down: 'Brake',
  left: 'Left',
  right: 'Right',
  north: 'Up',
  south: 'Down',
  action: 'Handbrake, action',
  recover: 'Recover',
  restart: 'Restart',
  camera: 'Camera',
  pause: 'Pause',
  mute: 'Mute',
  edit: 'Edit the track',
  undo: 'Undo tuning',
  swap: 'Swap setups',
  slow: 'Slow motion',
  step: 'One tick',
};

function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="bindings">
      <summary>{title}</summary>
      {children}
    </details>
  );
}

function gamepadsOf({ gamepads, settings }: Devices): Bindable<GamepadJob>[] {
  return gamepads.flatMap(({ value: kind }, seat) =>
    kind
      ? {
          bindings: settings.gamepads[seat][kind],
          seat,
          nameOf: (job: GamepadJob) => `Gamepad ${seat + 1} ${NAMES[job].toLowerCase()}`,
          labelOf: (input: string) => gamepadLabel(input, kind === 'standard'),
        }
      : [],
  );
}

export function ControlSettings({ devices }: { devices: Devices }): JSX.Element {
  const { settings } = devices;
  const rebinder = useMemo(() => new Rebinder(devices.wantedInput), []);
  useLayoutEffect(() => () => rebinder.finish(''), []);
  const cell = <Job extends string>(device: Bindable<Job>, job: Job): JSX.Element => {
    const isWaiting = rebinder.waiting.value === device.nameOf(job);
    const text = isWaiting ? 'Press…' : device.labelOf(device.bindings.value[job]);
    return (
      <Button
        class={isWaiting ? 'primary' : ''}
        aria-label={`${device.nameOf(job)}: ${text}`}
        onClick={() => rebinder.ask(device, job)}
      >
        {text}
      </Button>
    );
  };
  const keyboard: Bindable<KeyJob> = {
    bindings: settings.keys,
    nameOf: (job) =>
      NAMES[job as Shortcut] ??
      `Player ${job.at(-1)} ${NAMES[job.slice(0, -1) as Control].toLowerCase()}`,
    labelOf: (code) => keyLabel(code, settings.layout.value),
  };
  const keyTable = (sets: readonly (1 | 2 | 3 | 4)[]): JSX.Element => (
    <Table
      heads={['Control', ...sets.map((set) => `Player ${set}`)]}
      rows={CONTROLS.map((job) => [
        NAMES[job],
        ...sets.map((set) => cell(keyboard, `${job}${set}`)),
      ])}
    />
  );
  const gamepads = gamepadsOf(devices);
  const reset = (): void => {
    settings.keys.value = DEFAULT_KEYS;
    settings.sensitivity.value = 1;
    for (const { standard, other } of settings.gamepads) {
      standard.value = DEFAULT_GAMEPADS.standard;
      other.value = DEFAULT_GAMEPADS.other;
    }
    rebinder.finish('The controls are back to their defaults.');
  };
  return (
    <>
      <Fold title="Driving keys">
        {keyTable([1, 2])}
        <p>
          Alone, you have both sets of directions, player 1’s action key and player 2’s recover key.
        </p>
      </Fold>
      <Fold title="Keys for two more players">
        {keyTable([3, 4])}
        <p>On the join screen, anyone can take any set.</p>
      </Fold>
      <Fold title="Shortcut keys">
        <Table
          heads={['Shortcut', 'Key']}
          rows={SHORTCUTS.map((job) => [NAMES[job], cell(keyboard, job)])}
        />
      </Fold>
      <Fold title="Gamepads">
        {gamepads.length > 0 ? (
          <Table
            heads={['Control', ...gamepads.map(({ seat = 0 }) => `Gamepad ${seat + 1}`)]}
            rows={(Object.keys(DEFAULT_GAMEPADS.standard) as GamepadJob[]).map((job) => [
              NAMES[job],
              ...gamepads.map((gamepad) => cell(gamepad, job)),
            ])}
          />
        ) : (
          <p>Connect a gamepad and press one of its buttons.</p>
        )}
      </Fold>
      <Button onClick={reset}>Reset controls</Button>
      <p class="binding-news" role="status">
        {rebinder.news}
      </p>
    </>
  );
}
