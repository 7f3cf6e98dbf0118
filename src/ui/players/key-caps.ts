// What the join screen calls each device's controls.

import { keyOf } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { gamepadLabel, keyLabel } from '../../input/labels.ts';
import { CONTROLS, type Control } from '../../input/pad.ts';
import type { Device } from '../../input/seating.ts';

function keyName({ settings }: Devices, control: Control, set: number): string {
  return keyLabel(keyOf(settings.keys.value, control, set), settings.layout.value);
}

export function nameOfSet(devices: Devices, set: number): string {
  const caps = (['up', 'left', 'down', 'right'] as const).map((each) =>
    keyName(devices, each, set),
  );
  if (caps.every((cap) => cap.startsWith('Numpad ')))
    return `Numpad ${caps.map((cap) => cap.slice(7)).join('')}`;
  return caps.join(caps.every((cap) => cap.length === 1) ? '' : ' ');
}

/** What is printed on the control that makes each gesture. */
export function capsOf(devices: Devices, { kind, index }: Device): Record<Control, string> {
  if (kind === 'keys') {
    const caps = CONTROLS.map((each) => [
      each,
      keyName(devices, each, index).replace('Numpad ', ''),
    ]);
    return Object.fromEntries(caps);
  }
  const recover = gamepadLabel('b1', devices.gamepads[index].value !== 'other');
  return { left: '←', right: '→', up: '↑', down: '↓', action: '', recover };
}
