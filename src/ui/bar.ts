import { effect } from '@preact/signals-core';
import { MODES } from '../modes/index.ts';
import { PLAYS, type Play } from '../play/choice.ts';
import type { App } from './app.ts';
import { button, h, select } from './dom.ts';
import { library } from './on-demand.ts';

const PLAY_NAMES: Record<Play, string> = {
  free: 'Free drive',
  trial: 'Time trial',
  race: 'Race',
  cup: 'Cup',
};

function toggle(label: string, isOn: () => boolean, click: () => void): HTMLElement {
  const element = button(label, click);
  effect(() => element.setAttribute('aria-pressed', String(isOn())));
  return element;
}

function playSwitch({ game }: App): HTMLElement[] {
  const plays = PLAYS.map((play) =>
    toggle(
      PLAY_NAMES[play],
      () => game.choice.value.play === play,
      () => game.choose({ play }),
    ),
  );
  const isDuo = (): boolean => game.choice.value.players > 1;
  const duo = toggle('2 players', isDuo, () => game.choose({ players: isDuo() ? 1 : 2 }));
  const playGroup = h(
    'div',
    { class: 'switch', role: 'group', 'aria-label': 'What to play' },
    ...plays,
  );
  const duoGroup = h('div', { class: 'switch duo' }, duo);
  effect(() => {
    playGroup.hidden = !game.mode.value.hasRivals;
    duoGroup.hidden = game.mode.value.players < 2;
  });
  const modes = MODES.map((mode) => [mode.title, mode] as const);
  return [select('Game', modes, game.mode, (mode) => game.choose({ mode })), playGroup, duoGroup];
}

/** Side by side where the bar has room, and otherwise behind a Menu button. */
function menu(...items: HTMLElement[]): HTMLElement[] {
  const list = h('nav', { id: 'menu', popover: 'auto', 'aria-label': 'Menu' }, ...items);
  list.addEventListener('click', () => list.togglePopover(false));
  return [h('button', { type: 'button', class: 'quiet', popovertarget: 'menu' }, 'Menu'), list];
}

export function fillBar(
  bar: HTMLElement,
  app: App,
  fileButton: HTMLElement,
  panelButton: HTMLElement,
): void {
  const quiet = { class: 'quiet' };
  bar.append(
    ...playSwitch(app),
    h('span', { class: 'spacer' }),
    ...menu(
      button('Replay', async () => (await library()).watchLatest(app), quiet),
      button('Copy link', async () => (await library()).shareLatest(app), quiet),
      button('Records', async () => (await library()).showRecords(app), quiet),
      fileButton,
    ),
    panelButton,
  );
}
