import './settings.css';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Devices, SENSITIVITY } from '../../input/devices.ts';
import { CAMERA_DISTANCES } from '../../render/preferences.ts';
import { QUALITY_CHOICES, QUALITY_LEVELS } from '../../render/quality.ts';
import { type Settings, SPEED_UNITS } from '../../storage/settings.ts';
import { SignalSelect, setter } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { ControlSettings } from './control-settings.tsx';

const QUALITIES = QUALITY_CHOICES.map(
  (choice) => [choice === 'auto' ? 'Automatic' : QUALITY_LEVELS[choice].name, choice] as const,
);

const UNIT_NAMES = { 'km/h': 'km/h', 'u/s': 'Units a second' };
const UNITS = SPEED_UNITS.map((unit) => [UNIT_NAMES[unit], unit] as const);

function Percentage(props: {
  label: string;
  of: Signal<number>;
  range: { min: number; max: number; step: number };
}): JSX.Element {
  const { label, of, range } = props;
  return (
    <label>
      <span>{label}</span>
      <input
        type="range"
        {...range}
        value={of.value}
        onInput={({ currentTarget }) => setter(of)(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{Math.round(100 * of.value)}%</span>
    </label>
  );
}

export function settingsCard(settings: Settings, devices: Devices): Dialog {
  return {
    title: 'Settings',
    content: (
      <>
        <section class="options">
          <h3>Sound</h3>
          <Percentage label="Volume" of={settings.volume} range={{ min: 0, max: 1, step: 0.05 }} />
          <label>
            <span>Mute</span>
            <input
              type="checkbox"
              checked={settings.muted}
              onChange={({ currentTarget }) => setter(settings.muted)(currentTarget.checked)}
            />
          </label>
        </section>
        <section class="options">
          <h3>Graphics</h3>
          <label>
            <span>Quality</span>
            <SignalSelect label="Quality" options={QUALITIES} of={settings.quality} />
          </label>
          <Percentage
            label="Camera distance"
            of={settings.cameraDistance}
            range={CAMERA_DISTANCES}
          />
          <label>
            <span>Speed in</span>
            <SignalSelect label="Speed in" options={UNITS} of={settings.speedUnit} />
          </label>
        </section>
        <section class="options">
          <h3>Controls</h3>
          <Percentage label="Steering sensitivity" of={settings.sensitivity} range={SENSITIVITY} />
          <ControlSettings devices={devices} />
        </section>
      </>
    ),
  };
}
