import { effect, untracked } from '@preact/signals-core';
import { beats } from '../play/bests.ts';
import { CUP_POINTS, CUP_TRACKS, cupTable } from '../play/cup.ts';
import type { Game } from '../play/game.ts';
import type { Standing } from '../play/standings.ts';
import type { App } from './app.ts';
import { button, fill, h, onChange, table } from './dom.ts';
import { formatBest, formatDelta, formatTime, ordinal, toneOf } from './format.ts';
import { medalRow } from './hud/medals.ts';
import { currentStandings, describeGap, paintChip } from './hud/standings.ts';
import { library } from './on-demand.ts';
import type { Outcome } from './presentation.ts';

/** Milliseconds between updates while rivals are still finishing. */
const REFRESH_MS = 250;
/** Milliseconds before a key can dismiss the result, since the player is still pressing them. */
const FOCUS_DELAY_MS = 900;

function carTable(
  label: string,
  head: string[],
  rows: { car: number; cells: string[] }[],
  game: Game,
): HTMLElement {
  const { names, field } = game.session.value;
  const body = rows.map(({ car, cells }, at) =>
    h(
      'tr',
      { class: car < field.players ? 'own' : '' },
      h('td', {}, String(at + 1)),
      h('td', {}, paintChip(car), names[car]),
      ...cells.map((cell) => h('td', {}, cell)),
    ),
  );
  return table({ 'aria-label': label }, ['Place', 'Car', ...head], body);
}

function raceResult(game: Game, order: Standing[]): HTMLElement[] {
  const { timings, world, names, field } = game.session.value;
  const isCup = game.choice.value.play === 'cup';
  const rows = order.map((standing) => {
    const laps = timings[standing.car].lapTimes().slice(0, world.laps);
    const time = standing.finishTime ? describeGap(standing, 3) : 'Not in yet';
    const best = formatTime(laps.length > 0 ? Math.min(...laps) : undefined);
    return {
      car: standing.car,
      cells: [time, isCup ? `+${CUP_POINTS[standing.place - 1]}` : best],
    };
  });
  const place = order.findIndex(({ car }) => car === 0) + 1;
  const headline =
    field.players > 1
      ? `${names[order[0].car]} wins`
      : place === 1
        ? 'You win!'
        : `${ordinal(place)} place`;
  return [
    h('h2', {}, headline),
    carTable('Race', ['Time', isCup ? 'Points' : 'Best lap'], rows, game),
  ];
}

function cupResult(game: Game): HTMLElement[] {
  const races = game.cupSoFar();
  const entries = cupTable(races);
  const winner = game.session.value.names[entries[0].car];
  const title =
    races.length < CUP_TRACKS.length
      ? `Cup after ${races.length} of ${CUP_TRACKS.length}`
      : `${winner} takes the cup`;
  const rows = entries.map(({ car, points }) => ({ car, cells: [String(points)] }));
  return [h('h2', {}, title), carTable('Cup', ['Points'], rows, game)];
}

function soloResult(game: Game): HTMLElement[] {
  const { world, unranked } = game.session.value;
  const [judge] = game.judges.value;
  const time = world.state.cars[0].finishTime;
  const challenger = game.challenger.value;
  const medals = game.trialMedals();
  const comparison = (delta: number, to: string): HTMLElement =>
    h('p', {}, h('b', { class: toneOf(delta) }, formatDelta(delta)), ` against ${to}`);
  const delta = world.laps === 1 ? judge.deltas.at(-1) : undefined;
  const ghost = world.laps === 1 && challenger?.bests.standing;
  return [
    h('h2', {}, world.laps === 1 && judge.recordLaps.has(0) ? 'New best!' : 'Finished'),
    h('strong', { class: 'figure' }, formatTime(time)),
    delta !== undefined && comparison(delta, 'your best'),
    ghost && comparison(time - ghost.value, `the ghost, ${challenger.name}`),
    medals && medalRow(medals.times, medals.lapTime),
    unranked && h('p', {}, `Unranked: ${unranked}`),
  ].filter((line) => line instanceof HTMLElement);
}

function scoreResult(game: Game, { headline, figure, details }: Outcome): HTMLElement[] {
  const { unranked, names } = game.session.value;
  const verdict = names.length === 1 ? game.judges.value[0].verdict : undefined;
  const target = game.challenger.value?.bests.score;
  const shown = figure ?? (verdict && formatBest(verdict.scored));
  const lines = [
    ...details,
    verdict?.before &&
      `${verdict.isRecord ? 'Old record' : 'Record'}: ${formatBest(verdict.before)}`,
    verdict &&
      target &&
      `${beats(verdict.scored, target) ? 'You beat' : 'To beat:'} ${formatBest(target)}`,
    verdict && unranked && `Unranked: ${unranked}`,
  ];
  return [
    h('h2', {}, headline),
    shown && h('strong', { class: 'figure' }, shown),
    verdict?.isRecord && h('b', { class: 'gain' }, 'New record!'),
    ...lines.map((line) => line && h('p', {}, line)),
  ].filter((line) => line instanceof HTMLElement);
}

function nextLabel(game: Game): string {
  const { play } = game.choice.value;
  if (play !== 'cup') return play === 'race' ? 'Race again' : 'Try again';
  const next = CUP_TRACKS[game.cupRaces.value.length + 1];
  return next ? `Next: ${next.name}` : 'New cup';
}

/** The card that ends a drive. It follows the rivals in until the last has finished. */
export function resultsCard(app: App): HTMLElement {
  const { game } = app;
  const element = h('div', { class: 'curtain clear', 'data-hud': 'results' });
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
      button('Share', async () => (await library()).shareLatest(app)),
    );
    const update = (): void => {
      if (!outcome) write(currentStandings(session));
    };
    update();
    fill(
      element,
      h(
        'div',
        { class: 'card results', role: 'group', 'aria-label': 'Result' },
        h('div', {}, race, cup),
        actions,
      ),
    );
    // The medals may come after the finish.
    const stopFollowingMedals = game.medalTimes.subscribe(() => {
      if (game.trialMedals()) fill(race, ...soloResult(game));
    });
    const refresh = setInterval(update, REFRESH_MS);
    const focus = setTimeout(
      () => document.activeElement === document.body && next.focus(),
      FOCUS_DELAY_MS,
    );
    return () => {
      stopFollowingMedals();
      clearInterval(refresh);
      clearTimeout(focus);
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
