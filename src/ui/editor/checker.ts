import { computed } from '@preact/signals-core';
import { LONGEST_TRACE } from '../../ai/search/problem.ts';
import type { Problem } from '../../authoring/problems.ts';
import type { Proof } from '../../authoring/prove.ts';
import { InputError } from '../../formats/input-error.ts';
import { trackOfDraft } from '../../formats/own-track-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import { lapOfAnswer } from '../../race/found-lap.ts';
import { traceLap } from '../../race/lap-trace.ts';
import { stockTuning } from '../../sim/tuning.ts';
import { medalRow } from '../hud/medals.ts';
import { button, fill, h } from '../kit/dom.ts';
import { formatTime } from '../kit/format.ts';
import type { Scope } from '../kit/scope.ts';
import { createSearcher } from '../search/searcher.ts';
import type { EditorState } from './editor-state.ts';

/** Milliseconds without an edit before the check begins. */
const REST_MS = 120;
/** Units of ground shown round a problem. */
const SURROUNDINGS = 160;

function problemRow(editor: EditorState, { severity, message, area, item }: Problem): HTMLElement {
  const show = (): void => {
    if (item && (item.list !== 'start' || editor.document.draft.peek().start)) {
      editor.document.select([item]);
      editor.tool.value = 'select';
    }
    if (!area) return;
    const { x, y, w, h } = area;
    editor.viewport.fit({
      x: x - SURROUNDINGS,
      y: y - SURROUNDINGS,
      w: w + 2 * SURROUNDINGS,
      h: h + 2 * SURROUNDINGS,
    });
  };
  return h(
    'li',
    {},
    button(`${severity === 'error' ? 'Fix' : 'Note'}: ${message}`, show, { class: severity }),
  );
}

/** Checks the draft after each edit, and has the lap search drive it, both in a worker. */
export function checkSection(editor: EditorState, scope: Scope): HTMLElement {
  const status = h('p', { role: 'status', 'data-editor': 'status' });
  const progress = h('progress', { 'aria-label': 'Proof' });
  const medals = h('div');
  const list = h('ul', { class: 'problems', 'aria-label': 'Problems' });
  const searcher = createSearcher(editor.app);
  scope.add(() => searcher.close());

  const report = (text: string, tone = '', share?: number): void => {
    status.textContent = text;
    status.className = tone;
    progress.hidden = share === undefined;
    progress.value = share ?? 0;
  };
  const conclude = (draft: Draft, { problems, medals: found, gaveUp }: Proof): void => {
    const track = trackOfDraft(draft);
    editor.problems.value = problems;
    if (problems.some(({ severity }) => severity === 'error') || track instanceof InputError) {
      report('Not drivable yet', 'loss');
    } else if (found) {
      report(`✓ Proved drivable. Best lap found ${formatTime(found.best.time)} s`, 'gain');
      fill(medals, medalRow(found.times, undefined));
      if (found.best.tape.ticks > LONGEST_TRACE) return;
      editor.provingLine.value = traceLap(
        lapOfAnswer(found.best, track, stockTuning(grip.parameters)),
      );
    } else {
      report(`Not proved: ${gaveUp ?? 'the search found no way round. You may still find one'}.`);
    }
  };

  // A new name or setting changes nothing that is checked.
  const layout = computed(() =>
    JSON.stringify({ ...editor.document.draft.value, name: '', setting: '', laps: 0 }),
  );
  scope.effect(() => {
    layout.value;
    const draft = editor.document.draft.peek();
    report('Checking…', '', 0);
    fill(medals);
    editor.problems.value = editor.provingLine.value = [];
    const check = (): void =>
      searcher.run('prove', draft, [], {
        progress({ share, problems, time }) {
          if (editor.problems.peek().length !== problems.length) editor.problems.value = problems;
          if (time === undefined) report('Driving it, to prove it…', '', share);
          else
            report(
              `✓ Proved drivable in ${formatTime(time)} s. Finding its medals…`,
              'gain',
              share,
            );
        },
        done: (result) => conclude(draft, result),
      });
    const timer = setTimeout(check, REST_MS);
    return () => {
      clearTimeout(timer);
      searcher.cancel();
    };
  });
  scope.effect(() =>
    fill(list, ...editor.problems.value.map((problem) => problemRow(editor, problem))),
  );
  return h('section', { class: 'check', 'aria-label': 'Check' }, status, progress, list, medals);
}
