import type { ReadonlySignal } from '@preact/signals-core';
import type { Game } from '../../race/game.ts';
import { isRace } from '../../race/selection.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { fill, h, onChange } from '../kit/dom.ts';
import type { Hint } from './hints.ts';
import type { Subject, Widget } from './widget.ts';

export function keyCaps(caps: readonly string[]): HTMLElement[] {
  return caps.map((cap) => h('kbd', {}, cap));
}

function goalOf(game: Game): string | undefined {
  const { laps } = game.session.value.world;
  const choice = game.choice.value;
  if (isRace(choice)) return `${laps} lap${laps > 1 ? 's' : ''}, through every gate.`;
  const hasRunUp = choice.play === 'trial' && laps > 1;
  return hasRunUp
    ? 'Lap 1 is your run-up. The ghost of the flying lap joins you for lap 2.'
    : undefined;
}

/** What to do, shown until the drive begins. */
export function startHint(
  { game }: Subject,
  hints: ReadonlySignal<Hint[]>,
  howToPlay: string,
): Widget {
  const session = game.session.value;
  const controls = h('p');
  const write = onChange((rows: Hint[]) => {
    const first = rows.slice(0, session.field.players);
    fill(controls, ...first.map(([caps]) => h('span', {}, ...keyCaps(caps))));
  });
  const goal = goalOf(game) ?? howToPlay;
  const element = h('div', { class: 'start-hint' }, controls, h('p', {}, goal));
  const hide = onChange((isHidden: boolean) => {
    element.hidden = isHidden;
  });
  const update = (): void => {
    write(hints.value);
    hide(session.hasStarted);
  };
  return { element, update };
}

/** 3, 2, 1, Go. */
export function countdown({ game }: Subject): Widget | undefined {
  const session = game.session.value;
  if (!session.field.hasCountdown) return undefined;
  const element = h('div', { class: 'countdown', role: 'status', 'data-hud': 'countdown' });
  const write = onChange((seconds: number) => {
    const isLate = session.world.state.tick > TICKS_PER_SECOND;
    fill(
      element,
      !isLate && h('b', { class: seconds ? '' : 'go' }, seconds ? String(seconds) : 'Go!'),
    );
  });
  return { element, update: () => write(Math.ceil(session.countdown / TICKS_PER_SECOND)) };
}
