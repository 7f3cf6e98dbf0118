import { computed } from '@preact/signals-core';
import { LONGEST_TRACE } from '../drivers/search/problem.ts';
import { trackOfDraft } from '../formats/own-track-file.ts';
import { Refusal } from '../formats/refusal.ts';
import type { Draft } from '../formats/track-file.ts';
import type { Problem } from '../making/problems.ts';
import type { Proof } from '../making/prove.ts';
import { grip } from '../modes/grip.ts';
import { lapOfAnswer } from '../play/found-lap.ts';
import { traceLap } from '../play/lap-trace.ts';
import { stockTuning } from '../sim/tuning.ts';
import { button, fill, h } from '../ui/dom.ts';
import { formatTime } from '../ui/format.ts';
import { medalRow } from '../ui/hud/medals.ts';
import type { Scope } from '../ui/scope.ts';
import { createSearcher } from '../ui/search/searcher.ts';
import type { Desk } from './desk.ts';

/** Milliseconds without an edit before the check begins. */
const REST_MS = 120;
/** Units of ground shown round a problem. */
const SURROUNDINGS = 160;

function problemRow(desk: Desk, { severity, message, area, item }: Problem): HTMLElement {
  const show = (): void => {
    if (item && (item.list !== 'start' || desk.piece.draft.peek().start)) {
      desk.piece.select([item]);
      desk.tool.value = 'select';
    }
    if (!area) return;
    const { x, y, w, h } = area;
    desk.viewport.fit({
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
export function checkSection(desk: Desk, scope: Scope): HTMLElement {
  const status = h('p', { role: 'status', 'data-editor': 'status' });
  const progress = h('progress', { 'aria-label': 'Proof' });
  const medals = h('div');
  const list = h('ul', { class: 'problems', 'aria-label': 'Problems' });
  const searcher = createSearcher(desk.app);
  scope.add(() => searcher.close());

  const report = (text: string, tone = '', share?: number): void => {
    status.textContent = text;
    status.className = tone;
    progress.hidden = share === undefined;
    progress.value = share ?? 0;
  };
  const conclude = (draft: Draft, { problems, medals: found, gaveUp }: Proof): void => {
    const track = trackOfDraft(draft);
    desk.problems.value = problems;
    if (problems.some(({ severity }) => severity === 'error') || track instanceof Refusal) {
      report('Not drivable yet', 'loss');
    } else if (found) {
      report(`✓ Proved drivable. Best lap found ${formatTime(found.best.time)} s`, 'gain');
      fill(medals, medalRow(found.times, undefined));
      if (found.best.tape.ticks > LONGEST_TRACE) return;
      desk.provingLine.value = traceLap(
        lapOfAnswer(found.best, track, stockTuning(grip.parameters)),
      );
    } else {
      report(`Not proved: ${gaveUp ?? 'the search found no way round. You may still find one'}.`);
    }
  };

  // A new name or setting changes nothing that is checked.
  const layout = computed(() =>
    JSON.stringify({ ...desk.piece.draft.value, name: '', setting: '', laps: 0 }),
  );
  scope.effect(() => {
    layout.value;
    const draft = desk.piece.draft.peek();
    report('Checking…', '', 0);
    fill(medals);
    desk.problems.value = desk.provingLine.value = [];
    const check = (): void =>
      searcher.run('prove', draft, [], {
        progress({ share, problems, time }) {
          if (desk.problems.peek().length !== problems.length) desk.problems.value = problems;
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
    fill(list, ...desk.problems.value.map((problem) => problemRow(desk, problem))),
  );
  return h('section', { class: 'check', 'aria-label': 'Check' }, status, progress, list, medals);
}
