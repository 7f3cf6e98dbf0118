import { intervalOf, isAutopilot } from '../../../modes/lab/parameters.ts';
import { ringsTaken } from '../../../modes/lab/rings.ts';
import type { LabWorld } from '../../../modes/lab/state.ts';
import { speedOf } from '../../../sim/car.ts';
import { DT } from '../../../sim/time.ts';
import { NO_VALUE } from '../../format.ts';
import { carOf, readout, type Subject } from '../../hud/widget.ts';

export function labOf({ showing }: Subject): LabWorld {
  return showing.world as LabWorld;
}

/** Short enough for a column: decimals go as the number grows, and whole numbers have none. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 9999.5) return `${formatNumber(Math.round(value / 1000))}k`;
  return String(Number(value.toFixed(size < 10 ? 2 : size < 1000 ? 1 : 0)));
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
  value: (subject) => formatNumber(speedOf(carOf(subject))),
});

export const acceleration = readout({
  id: 'acceleration',
  label: 'Accel. x, y',
  size: 'row',
  value(subject) {
    const { tuning } = labOf(subject);
    if (!isAutopilot(tuning)) return '0, 0';
    return `${formatNumber(tuning.accelerationX)}, ${formatNumber(tuning.accelerationY)}`;
  },
});

export const interval = readout({
  id: 'interval',
  label: 'Interval',
  unit: 'ms',
  size: 'row',
  value: (subject) => (1000 * DT * intervalOf(labOf(subject).tuning)).toFixed(0),
});
