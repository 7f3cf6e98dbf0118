import './bench.css';
import { computed, signal, untracked } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { Pointers } from '../../render/aids/pointers.ts';
import { button, fill, h, required, select, toggleButton } from '../kit/dom.ts';
import { Scope } from '../kit/scope.ts';
import { benchLine, startCoach } from '../search/coach.ts';
import { Searcher } from '../search/searcher.ts';
import { BenchAnswer } from './answer.ts';
import { exportButton } from './export-csv.ts';
import { lapsTab } from './laps-tab.ts';
import { liveTab } from './live-tab.ts';
import { setupsTab } from './setups-tab.tsx';
import { BenchSweep } from './sweep.ts';
import { sweepTab } from './sweep-tab.ts';
import type { Bench, Tab } from './tab.ts';

const TABS: Record<string, Tab> = {
  Live: liveTab,
  Laps: lapsTab,
  Sweep: sweepTab,
  Setups: setupsTab,
};
/** The one tab that means something in every mode. */
const COMMON_TAB = 'Setups';
const GHOST_NAME = 'Best found';

const chosenTab = signal('Live');
let answer: BenchAnswer | undefined;
let sweep: BenchSweep | undefined;

function answerLine({ app, answer }: Bench, scope: Scope, leave: () => void): HTMLElement {
  const { game } = app;
  const sentence = h('p', { 'data-bench': 'answer' });
  const progress = h('progress', { 'aria-label': 'Lap search' });
  const race = (): void => {
    const standing = answer.lap.value;
    if (standing)
      game.challenge(
        { name: GHOST_NAME, bests: { standing } },
        { ...standing.drive.scenario, tuning: game.tuning.value },
      );
  };
  const raceButton = button('Race it', race, { title: 'Race the best lap found, as a ghost' });
  const baselines = [
    ['against stock', 'stock'],
    ['against the other setup', 'spare'],
  ] as const;
  const baseline = select('Compare with', baselines, answer.baseline, { scope });
  scope.effect(() => {
    const { share, verdict } = answer.comparison.value;
    sentence.textContent = answer.sentence.value;
    sentence.className = verdict?.isMeasurable ? (verdict.delta < 0 ? 'gain' : 'loss') : '';
    progress.value = answer.isDone.value ? 1 : share;
    raceButton.disabled = !answer.lap.value;
    progress.hidden = raceButton.hidden = baseline.hidden = !game.mode.value.hasRivals;
  });
  // The line on the ground, and the ghost while it is being raced, follow the answer.
  scope.effect(() => {
    const standing = answer.line.value;
    const challenger = game.challenger.peek();
    benchLine.value = standing;
    if (challenger?.name === GHOST_NAME)
      game.challenger.value = { ...challenger, bests: { standing } };
  });
  scope.add(() => {
    benchLine.value = undefined;
  });
  const close = button('×', leave, { class: 'quiet', 'aria-label': 'Close the bench' });
  return h('header', {}, sentence, baseline, raceButton, close, progress);
}

function tabs(bench: Bench, scope: Scope): HTMLElement[] {
  const { game } = bench.app;
  const canSearch = computed(
    () => game.mode.value.hasRivals && game.showing.value.world.mode.hasRivals,
  );
  const shown = computed(() => (canSearch.value ? chosenTab.value : COMMON_TAB));
  const buttons = Object.keys(TABS).map((name) => {
    const choose = (): void => {
      chosenTab.value = name;
    };
    const element = toggleButton(name, () => shown.value === name, choose, scope);
    scope.effect(() => {
      element.hidden = !canSearch.value && name !== COMMON_TAB;
    });
    return element;
  });
  const body = h('div', { class: 'tab', tabindex: 0, role: 'group', 'aria-label': 'Bench tool' });
  scope.effect(() => {
    const tab = TABS[shown.value];
    const inner = new Scope();
    untracked(() => fill(body, tab(bench, inner)));
    return () => inner.end();
  });
  return [
    h(
      'div',
      { class: 'row' },
      h('div', { class: 'switch' }, ...buttons),
      h('span', { class: 'spacer' }),
      exportButton(bench.app, scope),
    ),
    body,
  ];
}

/** Opens the bench under the picture, and returns the function that closes it and stops its work. */
export function openBench(app: App, leave: () => void): () => void {
  answer ??= new BenchAnswer(app);
  sweep ??= new BenchSweep(
    app.game,
    (stop) =>
      new Searcher(() => {
        stop();
        app.notices.warn('The sweep could not run. Reload, and try again.');
      }),
  );
  const bench = { app, answer, sweep, pointers: new Pointers() };
  const scope = new Scope();
  const element = h(
    'section',
    { id: 'bench', 'aria-label': 'Bench' },
    answerLine(bench, scope, leave),
    ...tabs(bench, scope),
  );
  required('#stage').after(element);
  startCoach(app);
  scope.add(() => element.remove());
  scope.add(app.frameHooks.draw(bench.pointers));
  scope.add(answer.start());
  scope.add(sweep.start());
  return () => scope.end();
}
