import type { Showing } from '../../../race/showing.ts';
import { speedOf } from '../../../sim/car.ts';
import { carOf, readout, type WidgetBuilder } from '../../../ui/hud/widget.ts';
import { formatTime } from '../../../ui/kit/format.ts';
import { type Craft, clockOf, totalTimeOf } from '../rules/craft.ts';
import type { NewtonaWorld } from '../rules/mode.ts';

export function stateOf({ world }: Showing): NewtonaWorld['state'] {
  return (world as NewtonaWorld).state;
}

function component(key: 'x' | 'y' | 'vx' | 'vy', label: string): WidgetBuilder {
  // Adding 0 keeps a tiny negative number from reading −0.
  const value = (craft: Craft): string => String(Math.round(craft[key]) + 0);
  return readout({ id: key, label, size: 'half', value: (subject) => value(carOf(subject)) });
}

export const components = [
  component('x', 'X'),
  component('y', 'Y'),
  component('vx', 'Vx'),
  component('vy', 'Vy'),
];

export const totalVelocity = readout({
  id: 'speed',
  label: 'Total velocity',
  unit: 'u/s',
  size: 'hero',
  value: (subject) => speedOf(carOf(subject)).toFixed(0),
});

export const totalTime = readout({
  id: 'total-time',
  label: ({ showing }) => (showing.unranked ? 'Total · unranked' : 'Total time'),
  size: 'hero',
  value: (subject) => formatTime(totalTimeOf(stateOf(subject.showing), carOf(subject))),
});

/** It stops at a crash, and keeps the last lap's time after the finish. */
export const lapTime = readout({
  id: 'lap-time',
  label: 'Lap time',
  size: 'half',
  value(subject) {
    const { showing, index } = subject;
    const craft = carOf<Craft>(subject);
    return formatTime(
      craft.finishTime > 0
        ? showing.timings[index].lapTime(craft.lap - 1)
        : clockOf(stateOf(showing), craft) - craft.lapStart,
    );
  },
});
