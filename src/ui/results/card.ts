import { effect, untracked } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { copyLink } from '../../app/copy-link.ts';
import { library } from '../../app/on-demand.ts';
import { CUP_TRACKS } from '../../race/cup.ts';
import type { Game } from '../../race/game.ts';
import type { Session } from '../../race/session.ts';
import type { Standing } from '../../race/standings.ts';
import { currentStandings } from '../hud/standings.ts';
import { button, fill, h, onChange } from '../kit/dom.ts';
import { withholdClick } from '../kit/withhold-click.ts';
import { cupResult, raceResult } from './field.ts';
import { scoreResult, soloResult } from './solo.ts';

/** Milliseconds between updates while rivals are still finishing. */
const REFRESH_MS = 250;

function nextLabel(game: Game): string {
  const { play } = game.choice.value;
  if (play !== 'cup') return play === 'race' ? 'Race again' : 'Try again';
  const next = CUP_TRACKS[game.cupRaces.value.length + 1];
  return next ? `Next: ${next.name}` : 'New cup';
}

/** The card that ends a drive. It follows the rivals in until the last has finished. */
export function resultsCard(app: App): HTMLElement {
  const { game } = app;
  // A finger that landed before the card had arrived must not click it by lifting.
  const touchend = (event: Event): void => {
    if (event.target === element) withholdClick(event);
  };
  const element = h('div', { class: 'curtain clear', 'data-hud': 'results', touchend });
  /** The drive whose card has been shown, and so comes straight back after a replay. */
  let shown: Session | undefined;
  const show = (): (() => void) => {
    const session = game.session.value;
    const [race, cup] = [h('section'), h('section')];
    const outcome = app.presentation.value?.outcome?.(session);
    if (outcome) fill(race, ...scoreResult(game, outcome));
    const write = onChange((order: Standing[]) => {
      fill(race, ...(order.length > 1 ? raceResult(game, order) : soloResult(game)));
      if (game.choice.value.play === 'cup') fill(cup, ...cupResult(game));
    });
    const next = button(nextLabel(game), () => game.playOn(), { class: 'primary' });
    const actions = h(
      'div',
      { class: 'actions' },
      next,
      button('Watch replay', async () => (await library()).watchLatest(app)),
      button('Share', () => copyLink(app)),
    );
    const update = (): void => {
      if (!outcome) write(currentStandings(session));
    };
    update();
    // While it is inert it fades in, and the player may still be steering.
    const card = h(
      'div',
      { class: 'card results', role: 'group', 'aria-label': 'Result', inert: session !== shown },
      h('div', {}, race, cup),
      actions,
    );
    shown = session;
    fill(element, card);
    Promise.allSettled(card.getAnimations().map(({ finished }) => finished)).then(() => {
      card.inert = false;
      if (document.activeElement === document.body) next.focus({ preventScroll: true });
    });
    // The medals may come after the finish.
    const stopFollowingMedals = game.medalTimes.subscribe(() => {
      if (game.trialMedals()) fill(race, ...soloResult(game));
    });
    const refresh = setInterval(update, REFRESH_MS);
    return () => {
      stopFollowingMedals();
      clearInterval(refresh);
      fill(element);
    };
  };
  effect(() => {
    element.hidden =
      game.session.value.phase.value !== 'decided' || game.replay.value !== undefined;
    return element.hidden ? undefined : untracked(show);
  });
  return element;
}
