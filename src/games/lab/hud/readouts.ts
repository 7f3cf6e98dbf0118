import { speedOf } from '../../../sim/car.ts';
import { DT } from '../../../sim/time.ts';
import { carOf, readout, type Subject } from '../../../ui/hud/widget.ts';
import { NO_VALUE } from '../../../ui/kit/format.ts';
import { intervalOf, isAutopilot } from '../rules/parameters.ts';
import { ringsTaken } from '../rules/rings.ts';
import { decimalsOf, rounded, runningTuning } from '../rules/rows.ts';
import type { LabWorld } from '../rules/state.ts';

export function labOf({ showing }: Subject): LabWorld {
  return showing.world as LabWorld;
}

/** In full, with no exponent and no zeros at the end. */
export function formatNumber(value: number, decimals: number): string {
  const text = rounded(value, decimals).toFixed(decimals);
  return decimals > 0 ? text.replace(/\.?0+$/, '') : text;
}

export const step = readout({
  id: 'step',
  label: (subject) => (labOf(subject).state.isHeld ? 'Step · held' : 'Step'),
  size: 'half',
  value: (subject) => String(labOf(subject).state.step),
});

export const rings = readout({
  id: 'rings',
  label: 'Rings',
  size: 'half',
  value(subject) {
    const { state } = labOf(subject);
    return state.rings.length > 0 ? `${ringsTaken(state)}/${state.rings.length}` : NO_VALUE;
  },
});

export const speed = readout({
  id: 'speed',
  label: 'Speed',
  unit: 'u/step',
  size: 'row',
  value: (subject) =>
    formatNumber(speedOf(carOf(subject)), Math.max(2, decimalsOf(labOf(subject)))),
});

export const acceleration = readout({
  id: 'acceleration',
  label: 'Accel. x, y',
  size: 'row',
  value(subject) {
    const tuning = runningTuning(labOf(subject));
    if (!isAutopilot(tuning)) return '0, 0';
    const decimals = decimalsOf(labOf(subject));
    return `${formatNumber(tuning.accelerationX, decimals)}, ${formatNumber(tuning.accelerationY, decimals)}`;
  },
});

export const interval = readout({
  id: 'interval',
  label: 'Interval',
  unit: 'ms',
  size: 'row',
  value: (subject) => (1000 * DT * intervalOf(labOf(subject).tuning)).toFixed(0),
});
