import type { Subject, Widget } from '../../../ui/hud/widget.ts';
import { h, textWriter } from '../../../ui/kit/dom.ts';
import { decimalsOf, latestRows } from '../rules/rows.ts';
import { formatNumber, labOf } from './readouts.ts';
import './numbers.css';

const ROWS = 6;
const COLUMNS = ['x', 'y', 'vx', 'vy'] as const;
/** Characters that fit in a column: as many as 699.95 has. */
const SHORT = 6;

/** The latest steps, oldest first. Each row's position plus its velocity is the next position. */
export function stepTable(subject: Subject): Widget {
  const names = ['n', ...COLUMNS];
  const rows = Array.from({ length: ROWS }, () => {
    const cells = names.map(() => h('td'));
    return { element: h('tr', {}, ...cells), writers: cells.map(textWriter) };
  });
  const { size } = labOf(subject).course.track;
  const element = h(
    'table',
    { class: 'lab-table', 'data-hud': 'steps', 'aria-label': 'The latest steps' },
    h('caption', {}, `x wraps at ${size.w}, and y at ${size.h}`),
    h('thead', {}, h('tr', {}, ...names.map((name) => h('th', {}, name)))),
    h('tbody', {}, ...rows.map((row) => row.element)),
  );
  const update = (): void => {
    const world = labOf(subject);
    const decimals = decimalsOf(world);
    const texts = latestRows(world, ROWS).map((row) => [
      String(row.step),
      ...COLUMNS.map((column) => formatNumber(row[column], decimals)),
    ]);
    const isLong = decimals > 2 || texts.flat().some((text) => text.length > SHORT);
    element.classList.toggle('long', isLong);
    rows.forEach(({ element: line, writers }, row) => {
      line.classList.toggle('current', row === texts.length - 1);
      for (const [cell, write] of writers.entries()) write(texts[row]?.[cell] ?? '');
    });
  };
  return { element, update };
}
