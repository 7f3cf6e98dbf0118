import { fill, h, onChange } from '../kit/dom.ts';
import { currentStandings } from './standings.ts';
import { carOf, type Subject, type Widget } from './widget.ts';

/** In an elimination race, names each car that goes out, and warns the player who would be next. */
export function eliminations(subject: Subject): Widget {
  const { showing, index, live } = subject;
  const news = h('div', { class: 'split-flash', 'data-hud': 'out' });
  const warning = h('div', { class: 'callout warning', 'data-hud': 'last' });
  let told = showing.out.length;
  const warn = onChange((isLast: boolean) =>
    fill(warning, isLast && h('span', {}, 'You are last: pass a car before the line')),
  );
  const isElimination = live?.session.spec.rules.isElimination === true;
  const isLast = (): boolean =>
    isElimination &&
    live?.isDriving() === true &&
    carOf(subject).lap === showing.out.length &&
    currentStandings(showing).findLast(({ isOut }) => !isOut)?.car === index;
  const update = (): void => {
    const { out, names } = showing;
    if (out.length > told) {
      const headline = h('b', {}, `${names[out[out.length - 1]]} is out`);
      const left = isElimination && h('span', {}, `${names.length - out.length} left`);
      fill(news, h('div', { class: 'callout lap' }, headline, left));
    }
    told = out.length;
    warn(showing.world.state.tick > 0 && isLast());
  };
  return { element: h('div', {}, warning, news), update };
}
