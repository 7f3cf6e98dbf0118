import { sampleAt } from '../../../modes/lab/state.ts';
import { h, textWriter } from '../../dom.ts';
import type { Subject, Widget } from '../../hud/widget.ts';
import { formatNumber, labOf } from './readouts.ts';

const ROWS = 6;
const COLUMNS = ['x', 'y', 'vx', 'vy'] as const;

/** The latest steps, oldest first. Each row's position plus its velocity is the next position. */
export function stepTable(subject: Subject): Widget {
  const names = ['n', ...COLUMNS];
  const rows = Array.from({ length: ROWS }, () => {
    const cells = names.map(() => h('td'));
    return { element: h('tr', {}, ...cells), writers: cells.map(textWriter) };
  });
  const element = h(
    'table',
    { class: 'lab-table', 'data-hud': 'steps', 'aria-label': 'The latest steps' },
    h('thead', {}, h('tr', {}, ...names.map((name) => h('th', {}, name)))),
    h('tbody', {}, ...rows.map((row) => row.element)),
  );
  const update = (): void => {
    const { state } = labOf(subject);
    const first = Math.max(0, state.step - ROWS + 1);
    for (let row = 0; row < ROWS; row++) {
      const step = first + row;
      const { element: line, writers } = rows[row];
      const sample = step <= state.step ? sampleAt(state, step) : undefined;
      line.classList.toggle('current', step === state.step);
      writers[0](sample ? String(step) : '');
      for (let i = 0; i < COLUMNS.length; i++)
        writers[i + 1](sample ? formatNumber(sample[COLUMNS[i]]) : '');
    }
  };
  return { element, update };
}
