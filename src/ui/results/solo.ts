// How one go compares with the records: a time, or a mode's own score.

import { beats } from '../../play/bests.ts';
import type { Game } from '../../play/game.ts';
import { h } from '../dom.ts';
import { formatBest, formatDelta, formatTime, toneOf } from '../format.ts';
import { medalRow } from '../hud/medals.ts';
import type { Outcome } from '../presentation.ts';

export function soloResult(game: Game): HTMLElement[] {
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

export function scoreResult(game: Game, { headline, figure, details }: Outcome): HTMLElement[] {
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
