import { effect } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import type { Game } from '../../race/game.ts';
import { pauseHint } from '../hud/hints.ts';
import { button, fill, h } from '../kit/dom.ts';

export function pauseBanner(app: App): HTMLElement {
  const { game } = app;
  const element = h('div', { class: 'curtain', 'data-hud': 'paused' });
  const text = h('p');
  // Apart from the card, whose buttons must outlive the touch that changes the wording.
  effect(() => {
    if (game.pause.value) text.textContent = pauseHint(app, game.pause.value);
  });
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
