import { AWAY } from '../../race/absence.ts';
import type { Showing } from '../../race/showing.ts';
import { type Standing, standingsOf } from '../../race/standings.ts';
import { shownDifference } from '../../race/timing.ts';
import { paintCss } from '../../render/paints.ts';
import { h, onChange, textWriter } from '../kit/dom.ts';
import { formatDelta, formatTime } from '../kit/format.ts';
import { isAlone, isOwn, readout, type Subject, type Widget, when } from './widget.ts';

/** Ticks between looks at the order; any faster and two close cars would flicker. */
const INTERVAL = 20;

const latest = new WeakMap<Showing, { stamp: number; standings: Standing[] }>();

/** Shared by every screen, so that all agree. A finish is taken up at once. */
export function currentStandings(showing: Showing): Standing[] {
  const { world, trails, retired, out } = showing;
  let finished = out.length + (retired?.size ?? 0);
  for (const car of world.state.cars) if (car.finishTime > 0) finished++;
  const stamp = Math.ceil(world.state.tick / INTERVAL) * 16 + finished;
  let entry = latest.get(showing);
  if (entry?.stamp !== stamp) {
    entry = { stamp, standings: standingsOf(world, trails, retired, out) };
    latest.set(showing, entry);
  }
  return entry.standings;
}

/** A car that has finished is behind by the difference of the two times as they are shown. */
export function describeGap(
  { place, finishTime, gap, lapsBehind, isRetired, isOut }: Standing,
  leader: Standing,
  digits: number,
): string {
  if (isOut) return 'Out';
  if (isRetired) return 'Retired';
  if (place === 1) return finishTime ? formatTime(finishTime) : '';
  if (finishTime && leader.finishTime)
    return formatDelta(shownDifference(finishTime, leader.finishTime), digits);
  if (lapsBehind > 0) return `+${lapsBehind} lap${lapsBehind > 1 ? 's' : ''}`;
  return gap === undefined ? '' : formatDelta(gap, digits);
}

export function paintChip(paint: number): HTMLElement {
  return h('i', { class: 'chip', style: `background: ${paintCss(paint)}` });
}

export const position = when(
  (subject) => !isAlone(subject),
  readout({
    id: 'position',
    label: 'Position',
    size: 'row',
    value({ showing, index }) {
      const order = currentStandings(showing);
      return `${order.find(({ car }) => car === index)?.place}/${order.length}`;
    },
  }),
);

export function standings(subject: Subject): Widget | undefined {
  if (isAlone(subject)) return undefined;
  const { showing } = subject;
  const { vehicles } = showing.world;
  const isMixed = new Set(vehicles).size > 1;
  const rows = showing.names.map((name, car) => {
    const [place, gap] = [h('span'), h('span')];
    const item = h(
      'li',
      { class: isOwn(subject, car) ? 'own' : '' },
      place,
      paintChip(showing.frame.paints[car]),
      h(
        'span',
        {},
        name,
        isMixed && h('small', { class: 'car-kind' }, ` · ${vehicles[car].title}`),
      ),
      gap,
    );
    return { item, writePlace: textWriter(place), writeGap: textWriter(gap) };
  });
  const element = h(
    'ol',
    { class: 'standings', 'data-hud': 'standings' },
    ...rows.map((row) => row.item),
  );
  const write = onChange((order: Standing[]) => {
    order.forEach((standing, at) => {
      const { item, writePlace, writeGap } = rows[standing.car];
      writePlace(String(standing.place));
      const isAway = showing.frame.commands[standing.car] === AWAY && !standing.finishTime;
      writeGap(isAway ? 'Away' : describeGap(standing, order[0], 2));
      if (element.children[at] !== item) element.children[at].before(item);
    });
  });
  return { element, update: () => write(currentStandings(showing)) };
}
