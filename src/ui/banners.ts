import { effect } from '@preact/signals-core';
import type { Game, Pause } from '../play/game.ts';
import { button, fill, h } from './dom.ts';

const PAUSE_TEXT: Record<Pause, string> = {
  asked: 'Press P or Esc to carry on.',
  stepping: 'The . key runs one tick, with the keys that you hold.',
  away: 'Press a driving key to carry on.',
  graphics: 'The browser took the graphics away. The game carries on when they are back.',
};

export function pauseBanner(game: Game): HTMLElement {
  const element = h('div', { class: 'curtain', 'data-hud': 'paused' });
  effect(() => {
    const pause =
      game.replay.value && game.pause.value !== 'graphics' ? undefined : game.pause.value;
    element.hidden = !pause;
    element.classList.toggle('aside', pause === 'stepping');
    if (!pause) return;
    const actions = h(
      'div',
      { class: 'actions' },
      button('Resume', () => game.resume(), { class: 'primary' }),
      button('One tick', () => game.stepOnce()),
      button('Restart', () => game.restart()),
    );
    const text = h('p', {}, PAUSE_TEXT[pause]);
    fill(
      element,
      h('div', { class: 'card' }, h('h2', {}, 'Paused'), text, pause !== 'graphics' && actions),
    );
  });
  return element;
}

/** Says whose ghost and car the player has, with the way back. */
export function challengeBanner(game: Game): HTMLElement {
  const element = h('div', { class: 'notice', 'data-hud': 'challenge' });
  effect(() => {
    const challenger = game.challenger.value;
    element.hidden = !challenger || game.replay.value !== undefined;
    const car = game.loan.value ? ', in a borrowed setup' : '';
    const text = h('span', {}, `Out to beat ${challenger?.name}${car}.`);
    fill(
      element,
      text,
      button('Leave', () => game.endChallenge()),
    );
  });
  return element;
}

export function noGraphicsBanner(): HTMLElement {
  return h(
    'div',
    { class: 'curtain', role: 'alert' },
    h(
      'div',
      { class: 'card' },
      h('h2', {}, 'Slipline needs WebGL 2'),
      h(
        'p',
        {},
        'This browser does not offer it, so the track cannot be drawn. Turn on graphics acceleration in the browser’s settings, or try a current Chrome, Edge, Firefox or Safari.',
      ),
    ),
  );
}
