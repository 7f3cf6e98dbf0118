// How one go compares with the records: a time, or a mode's own score.

import { beats } from '../../race/bests.ts';
import { lapVerdict } from '../../race/challenge.ts';
import type { Game } from '../../race/game.ts';
import { medalRow } from '../hud/medals.ts';
import type { Outcome } from '../hud/presentation.ts';
import { h } from '../kit/dom.ts';
import { formatBest, formatDelta, formatTime, nameOfBest, toneOf } from '../kit/format.ts';
import { customTrackLine } from '../kit/track-identity.ts';

function comparison(delta: number, to: string): HTMLElement {
  return h('p', {}, h('b', { class: toneOf(delta) }, formatDelta(delta)), ` against ${to}`);
}

/** Who won, and by how much, if the challenge was a lap. */
function ghostLines(game: Game): HTMLElement[] {
  const challenger = game.challenger.value;
  const verdict = challenger && lapVerdict(game.session.value, challenger);
  if (!verdict) return [];
  const { target, delta } = verdict;
  const winner = delta < 0 ? 'You beat the ghost!' : delta > 0 ? 'The ghost wins.' : 'A dead heat.';
  return [
    h('p', { 'data-hud': 'verdict' }, h('b', { class: toneOf(delta) }, winner)),
    comparison(delta, `the ghost’s ${nameOfBest(target)}, ${formatBest(target)}`),
  ];
}

/** A time trial, which is about its last lap: any before that is a run-up. */
export function soloResult(game: Game): HTMLElement[] {
  const { world, unranked, timings } = game.session.value;
  const [judge] = game.judges.value;
  const isTrial = game.choice.value.play === 'trial' || world.laps === 1;
  const lap = world.laps - 1;
  const time = isTrial ? timings[0].lapTime(lap) : world.state.cars[0].finishTime;
  const medals = game.trialMedals();
  const delta = isTrial ? judge.deltas.at(-1) : undefined;
  return [
    h('h2', {}, isTrial && judge.recordLaps.has(lap) ? 'New best!' : 'Finished'),
    h('strong', { class: 'figure' }, formatTime(time)),
    ...customTrackLine(world.course.track),
    ...ghostLines(game),
    delta !== undefined && comparison(delta, 'your best'),
    medals && medalRow(medals.times, medals.lapTime),
    unranked && h('p', {}, `Unranked: ${unranked}`),
  ].filter((line) => line instanceof HTMLElement);
}

export function scoreResult(game: Game, { headline, figure, details }: Outcome): HTMLElement[] {
  const { unranked, names, world } = game.session.value;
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
    ...customTrackLine(world.course.track),
    ...ghostLines(game),
    verdict?.isRecord && h('b', { class: 'gain' }, 'New record!'),
    ...lines.map((line) => line && h('p', {}, line)),
  ].filter((line) => line instanceof HTMLElement);
}
