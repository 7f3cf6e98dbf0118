import './ghost-order.css';
import { type Place, runningOrder } from '../../race/ghost-results.ts';
import { ghostCss } from '../../render/paints.ts';
import { fill, h, onChange } from '../kit/dom.ts';
import { formatDelta, formatTime } from '../kit/format.ts';
import { readout, type Subject, type Widget } from './widget.ts';

/** A leader has a figure only once the race is over, and before it starts each ghost shows its time. */
function figureOf({ points, behind, time }: Place, at: number, isOver: boolean): string {
  if (points !== undefined) return String(points);
  if (behind !== undefined && at > 0) return formatDelta(behind, isOver ? 3 : 2);
  return time === undefined || (behind !== undefined && !isOver) ? '' : formatTime(time);
}

/** The player among the named ghosts. It is hidden while there are none. */
export function ghostOrder(subject: Subject): Widget | undefined {
  const { live, index } = subject;
  if (!live || index > 0) return undefined;
  const { session, ghostRace } = live;
  let order: Place[] = [];
  const place = readout({
    id: 'ghost-place',
    label: 'Position',
    size: 'row',
    value: () => `${order.findIndex(({ contender }) => !contender) + 1}/${order.length}`,
  })(subject) as Widget;
  const list = h('ol', { class: 'standings', 'data-hud': 'ghosts', 'aria-label': 'Ghosts' });
  const element = h('div', { class: 'block ghost-order' }, place.element, list);

  const row = ({ contender }: Place, at: number, figure: string): HTMLElement => {
    const colour = ghostCss(contender ? contender.paint : session.frame.paints[0]);
    return h(
      'li',
      { class: contender ? '' : 'own' },
      h('span', {}, String(at + 1)),
      h('i', { class: 'chip', style: `background: ${colour}` }),
      h('bdi', {}, contender?.name ?? 'You'),
      h('span', {}, figure),
    );
  };
  let figures: string[] = [];
  const write = onChange((_summary: string) => {
    element.hidden = order.length === 0;
    fill(list, ...order.map((each, at) => row(each, at, figures[at])));
    place.update();
  });
  const update = (): void => {
    const isOver = session.world.state.cars[0].finishTime > 0;
    order = runningOrder(ghostRace, session);
    figures = order.map((each, at) => figureOf(each, at, isOver));
    write([order.map(({ contender }) => contender?.name), figures].join());
  };
  element.hidden = true;
  return { element, update };
}
