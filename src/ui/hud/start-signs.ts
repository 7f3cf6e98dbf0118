import type { ReadonlySignal } from '@preact/signals-core';
import type { RaceEvent } from '../../race/events.ts';
import type { Session } from '../../race/session.ts';
import { isStage } from '../../sim/track.ts';
import { button, fill, h, onChange, textWriter } from '../kit/dom.ts';
import type { Hint } from './hints.ts';
import type { Live, Widget } from './widget.ts';

export function keyCaps(caps: readonly string[]): HTMLElement[] {
  return caps.map((cap) => h('kbd', {}, cap));
}

export function goalOf({ world: { laps, course }, play }: Session): string | undefined {
  if (play.driftCar) return undefined;
  if (isStage(course.track)) return 'One run, through every gate to the end of the road.';
  if (play.hasRivals) return `${laps} lap${laps > 1 ? 's' : ''}, through every gate.`;
  const hasRunUp = play.isAgainstClock && laps > 1;
  return hasRunUp
    ? 'Lap 1 is your run-up. The ghost of the flying lap joins you for lap 2.'
    : undefined;
}

/** What to do, shown until the drive begins. */
export function startHint(
  { session, briefing }: Live,
  hints: ReadonlySignal<Hint[]>,
  howToPlay: string,
): Widget {
  const controls = h('p');
  const write = onChange((rows: Hint[]) => {
    const first = rows.slice(0, session.players.length);
    fill(controls, ...first.map(([caps]) => h('span', {}, ...keyCaps(caps))));
  });
  const { title, home } = briefing() ?? {};
  const goal = h('p', { class: title && 'brief', 'data-hud': 'brief' });
  const writeGoal = textWriter(goal);
  const element = h(
    'div',
    { class: 'start-hint' },
    title && h('h2', { 'data-hud': 'fixture' }, h('bdi', {}, title)),
    controls,
    goal,
    home && button(home.label, () => home.act(), { class: 'quiet' }),
  );
  const hide = onChange((isHidden: boolean) => {
    element.hidden = isHidden;
  });
  const update = (): void => {
    hide(session.hasStarted);
    if (session.hasStarted) return;
    write(hints.value);
    writeGoal(briefing()?.brief ?? goalOf(session) ?? howToPlay);
  };
  return { element, update };
}

/** 3, 2, 1, Go. */
export function countdown({ spec }: Session): Widget | undefined {
  if (!spec.rules.hasCountdown) return undefined;
  const element = h('div', { class: 'countdown', role: 'status', 'data-hud': 'countdown' });
  const hear = (event: RaceEvent): void => {
    if (event.kind !== 'countdown') return;
    fill(element, h('b', { class: event.seconds ? '' : 'go' }, String(event.seconds || 'Go!')));
  };
  return { element, update() {}, hear };
}
