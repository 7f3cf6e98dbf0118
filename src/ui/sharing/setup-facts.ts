import type { Mode } from '../../sim/mode.ts';
import { changedKeys, type Tuning } from '../../sim/tuning.ts';
import { h, table } from '../kit/dom.ts';

type Column = readonly [name: string, tuning: Tuning];

/** A table of the values in which two tunings differ. */
export function differences({ parameters }: Mode, columns: readonly [Column, Column]): HTMLElement {
  const [[firstName, first], [secondName, second]] = columns;
  const keys = changedKeys(first, second).filter((key) => key in parameters);
  if (keys.length === 0)
    return h('p', {}, `No difference between “${firstName}” and “${secondName}”.`);
  const figure = (value: number): string => String(Number(value.toPrecision(5)));
  const rows = keys.map((key) => [parameters[key].label, figure(first[key]), figure(second[key])]);
  return table({ 'aria-label': 'Differences' }, ['Differences', firstName, secondName], rows);
}
