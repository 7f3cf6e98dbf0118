// The HUD for three or four players, whose figures go on their own parts of the picture.

import './party.css';
import { paintCss } from '../../render/paints.ts';
import { h, onChange } from '../kit/dom.ts';
import type { Presentation } from './presentation.ts';
import { group, type Subject, type Widget, type WidgetBuilder } from './widget.ts';

/** Ticks between updates: 15 a second, like the column, since each has the browser paint it again. */
const INTERVAL = 8;

/** Further readouts for each player that the column has room for. */
const IN_COLUMN = 2;

export function isParty(players: number): boolean {
  return players > 2;
}

/** A frame in which no tick has run, as in a pause, brings it up to date at once. */
function unhurried({ element, update }: Widget, { showing: { world } }: Subject): Widget {
  let [seen, written] = [-1, -Infinity];
  return {
    element,
    update() {
      const { tick } = world.state;
      if (tick === seen || tick >= written + INTERVAL) {
        written = tick;
        update();
      }
      seen = tick;
    },
  };
}

function seatNumber({ showing, index }: Subject, className: string): HTMLElement {
  const style = `--paint: ${paintCss(showing.frame.paints[index])}`;
  return h(
    'b',
    { class: `seat-number ${className}`, style, 'aria-hidden': 'true' },
    String(index + 1),
  );
}

function plate(readouts: readonly WidgetBuilder[]): WidgetBuilder {
  return (subject) => {
    const figures = group('plate', ...readouts)(subject) as Widget;
    const name = h('span', { class: 'unseen' }, subject.showing.names[subject.index]);
    figures.element.prepend(seatNumber(subject, ''), name);
    return unhurried(figures, subject);
  };
}

/** The player's number over their car, to find it by in a shared picture. */
function carTag(isShared: () => boolean): WidgetBuilder {
  return (subject) => {
    const element = seatNumber(subject, 'car-tag');
    const move = onChange((place: string) => {
      element.style.translate = place;
    });
    const update = (): void => {
      if (!isShared()) return;
      const pose = subject.showing.frame.poses[subject.index];
      const { x, y } = subject.project(pose.x, pose.y);
      move(`${Math.round(x)}px ${Math.round(y)}px`);
    };
    return { element, update };
  };
}

/** Moves each player's main readouts on to their picture. Three leave a quarter free for the shared ones. */
export function forParty(
  base: Presentation,
  players: number,
  isShared: () => boolean,
): Presentation {
  const { each = [], shared = [], plate: main = each.slice(0, 3) } = base.duo ?? {};
  const rest = each.filter((readout) => !main.includes(readout));
  return {
    ...base,
    duo: { each: rest.slice(0, IN_COLUMN), shared: players === 3 ? [] : shared },
    overlays: [carTag(isShared), plate(main), ...base.overlays],
  };
}

/** The map and the standings, for the quarter that three players leave, or the column while they share a picture. */
export function spareQuarter({ duo }: Presentation, subject: Subject): Widget {
  return unhurried(group('spare-quarter', ...(duo?.shared ?? []))(subject) as Widget, subject);
}
