import { effect, type ReadonlySignal } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { copyLink } from '../../app/copy-link.ts';
import { library, tracks } from '../../app/on-demand.ts';
import { filePicker } from '../../app/open-files.ts';
import { benchSwitch } from '../../app/tools.ts';
import { MODES } from '../../games/modes.ts';
import { PLAYS, type Play } from '../../race/selection.ts';
import { button, h, select, toggleButton } from '../kit/dom.ts';

const PLAY_NAMES: Record<Play, string> = {
  free: 'Free drive',
  trial: 'Time trial',
  race: 'Race',
  cup: 'Cup',
};

function playSwitch({ game }: App): HTMLElement[] {
  const plays = PLAYS.map((play) =>
    toggleButton(
      PLAY_NAMES[play],
      () => game.choice.value.play === play,
      () => game.choose({ play }),
    ),
  );
  const isDuo = (): boolean => game.choice.value.players > 1;
  const duo = toggleButton('2 players', isDuo, () => game.choose({ players: isDuo() ? 1 : 2 }));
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
  return [
    select('Game', modes, game.mode, { choose: (mode) => game.choose({ mode }) }),
    playGroup,
    duoGroup,
  ];
}

interface Tool {
  label: string;
  use(): void;
  /** A class that also puts it in the bar itself, where the bar is wide enough. */
  promoted?: 'first' | 'second';
  isOpen?: ReadonlySignal<boolean>;
}

function toolButton({ label, use, promoted, isOpen }: Tool): HTMLElement {
  const element = button(label, use, { class: promoted ? `quiet promoted-${promoted}` : 'quiet' });
  isOpen?.subscribe((open) => element.setAttribute('aria-expanded', String(open)));
  return element;
}

function toolsOf(app: App): Tool[] {
  const isBenchOpen = benchSwitch(app);
  const toggleBench = (): void => {
    isBenchOpen.value = !isBenchOpen.value;
  };
  return [
    { label: 'Replay', use: async () => (await library()).watchLatest(app), promoted: 'second' },
    { label: 'Copy link', use: () => copyLink(app), promoted: 'first' },
    { label: 'Records', use: async () => (await library()).showRecords(app), promoted: 'second' },
    { label: 'Tracks', use: async () => (await tracks()).showTracks(app), promoted: 'first' },
    { label: 'Bench', use: toggleBench, promoted: 'first', isOpen: isBenchOpen },
    { label: 'Track editor', use: async () => (await tracks()).editCurrent(app) },
    { label: 'Open file', use: filePicker(app) },
    {
      label: 'Settings',
      use: async () => (await import('../settings/dialog.ts')).showSettings(app),
    },
  ];
}

export function fillBar(bar: HTMLElement, app: App, panelButton: HTMLElement): void {
  const tools = toolsOf(app);
  const menu = h(
    'nav',
    { id: 'menu', popover: 'auto', 'aria-label': 'Menu' },
    ...tools.map(toolButton),
  );
  menu.addEventListener('click', () => menu.togglePopover(false));
  bar.append(
    ...playSwitch(app),
    h('span', { class: 'spacer' }),
    ...tools.filter((tool) => tool.promoted).map(toolButton),
    panelButton,
    h('button', { type: 'button', class: 'quiet', popovertarget: 'menu' }, 'Menu'),
    menu,
  );
}
