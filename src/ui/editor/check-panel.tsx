import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LONGEST_TRACE } from '../../ai/search/lap-task.ts';
import { finishedTrack } from '../../authoring/own-track.ts';
import { hasError, type Problem } from '../../authoring/problems.ts';
import type { Proof, ProofProgress } from '../../authoring/prove.ts';
import { classic } from '../../games/grip/rules/classic.ts';
import { lapOfAnswer } from '../../race/found-lap.ts';
import { traceInSteps } from '../../race/lap-trace.ts';
import { stockTuning } from '../../sim/tuning.ts';
import { runInSlices } from '../../storage/slices.ts';
import { Button, setter } from '../kit/controls.tsx';
import { formatTime } from '../kit/format.ts';
import { MedalRow } from '../results/medal-row.tsx';
import { Searcher } from '../search/searcher.ts';
import type { EditorState } from './editor-state.ts';
import type { Item } from './items.ts';

/** Milliseconds without an edit before the check begins. */
const REST_MS = 120;
/** Units of ground shown round a problem. */
const SURROUNDINGS = 160;

type Progress = Proof & Partial<ProofProgress> & { isDone: boolean };

function goTo(editor: EditorState, { area, item, point }: Problem): void {
  const chosen: Item | undefined = point ? { list: 'points', ...point } : item;
  if (chosen && (chosen.list !== 'start' || editor.document.draft.peek().start)) {
    editor.document.select([chosen]);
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
}

function verdictOf(proof: Progress | undefined): [text: string, tone?: string] {
  if (!proof) return ['Checking…'];
  const { problems, medals, time, gaveUp, isDone } = proof;
  if (hasError(problems)) return ['Not drivable yet', 'loss'];
  if (isDone && medals)
    return [`✓ Proved drivable. Best lap found ${formatTime(medals.best.time)} s`, 'gain'];
  if (isDone)
    return [`Not proved: ${gaveUp ?? 'the search found no way round. You may still find one'}.`];
  if (time === undefined) return ['Driving it, to prove it…'];
  return [`✓ Proved drivable in ${formatTime(time)} s. Finding its medals…`, 'gain'];
}

/** Checks the draft after each edit, and has the lap search drive it, both in a worker. */
export function CheckPanel({ editor }: { editor: EditorState }): JSX.Element {
  const { document, problems, provingLine, notices } = editor;
  const searcher = useMemo(() => new Searcher((message) => notices.warn(message)), []);
  const proof = useSignal<Progress | undefined>();
  // A new name or setting changes nothing that is checked.
  const layout = useComputed(() =>
    JSON.stringify({ ...document.draft.value, name: '', setting: '', laps: 0 }),
  );
  const medals = proof.value?.isDone ? proof.value.medals : undefined;

  useLayoutEffect(() => () => searcher.close(), []);
  useLayoutEffect(() => {
    const hear =
      (isDone: boolean) =>
      (latest: Proof): void => {
        if (problems.peek().length !== latest.problems.length) problems.value = latest.problems;
        proof.value = { ...latest, isDone };
      };
    proof.value = undefined;
    problems.value = provingLine.value = [];
    const check = (): void =>
      searcher.run('prove', document.draft.peek(), [], {
        progress: hear(false),
        done: hear(true),
        failed: () =>
          hear(true)({ problems: [...problems.peek()], gaveUp: 'the check could not finish' }),
      });
    const timer = setTimeout(check, REST_MS);
    return () => {
      clearTimeout(timer);
      searcher.cancel();
    };
  }, [layout.value]);
  useLayoutEffect(() => {
    const track =
      medals && medals.best.tape.ticks <= LONGEST_TRACE && finishedTrack(document.draft.peek());
    if (!track) return undefined;
    return runInSlices(
      traceInSteps(lapOfAnswer(medals.best, track, classic, stockTuning(classic.parameters))),
      setter(provingLine),
    );
  }, [medals]);

  const [verdict, tone] = verdictOf(proof.value);
  return (
    <section class="check" aria-label="Check">
      <p role="status" data-editor="status" class={tone}>
        {verdict}
      </p>
      <progress aria-label="Proof" hidden={proof.value?.isDone} value={proof.value?.share ?? 0} />
      <ul class="problems" aria-label="Problems">
        {problems.value.map((problem) => (
          <li>
            <Button class={problem.severity} onClick={() => goTo(editor, problem)}>
              {`${problem.severity === 'error' ? 'Fix' : 'Note'}: ${problem.message}`}
            </Button>
          </li>
        ))}
      </ul>
      {medals && <MedalRow targets={medals.times} />}
    </section>
  );
}
