import { clamp } from '../../sim/maths.ts';
import { fill, h, onChange } from '../dom.ts';
import { formatDelta, formatTime, toneOf } from '../format.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

const ROWS = 4;

/** The gates around the next one, each with its latest split against the best lap. */
export function splits(subject: Subject): Widget {
  const element = h('div', { class: 'splits', 'data-hud': 'splits' });
  const gates = subject.session.world.course.track.checkpoints.length;
  const rows = Math.min(ROWS, gates);

  const row = (gate: number): HTMLElement => {
    const car = carOf(subject);
    const split = subject.judge.splits[gate];
    const state = gate === car.checkpoint ? 'next' : split?.lap === car.lap ? 'passed' : '';
    const delta = split?.delta === undefined ? '' : formatDelta(split.delta);
    return h(
      'div',
      { class: state },
      h('span', {}, gate === gates - 1 ? 'Finish' : `Gate ${gate + 1}`),
      h('span', { class: toneOf(split?.delta) }, delta),
      h('span', {}, formatTime(split?.time)),
    );
  };

  const write = onChange(() => {
    const first = clamp(carOf(subject).checkpoint - rows + 1, 0, gates - rows);
    fill(element, ...Array.from({ length: rows }, (_, i) => row(first + i)));
  });
  return { element, update: () => write(subject.judge.latest) };
}
