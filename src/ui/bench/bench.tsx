import './bench.css';
import { signal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { TunedTape } from '../../ai/search/lap-task.ts';
import { canDrive } from '../../ai/vehicles.ts';
import { Pointers } from '../../render/aids/pointers.ts';
import { runInSlices } from '../../storage/slices.ts';
import { Button, SignalSelect, setter } from '../kit/controls.tsx';
import { download } from '../kit/download.ts';
import { Searcher } from '../search/searcher.ts';
import { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';
import { BenchEngineer } from './engineer.ts';
import { EngineerTab } from './engineer-tab.tsx';
import { csvFile } from './export-csv.ts';
import { LapsTab } from './laps-tab.tsx';
import { LiveTab } from './live-tab.tsx';
import { SetupsTab } from './setups-tab.tsx';
import { BenchSweep } from './sweep.ts';
import { SweepTab } from './sweep-tab.tsx';

const TABS = {
  Live: LiveTab,
  Laps: LapsTab,
  Sweep: SweepTab,
  Engineer: EngineerTab,
  Setups: SetupsTab,
};
const GHOST_NAME = 'Best found';
const BASELINES = [
  ['against stock', 'stock'],
  ['against the other setup', 'spare'],
] as const;

/** Kept from one opening of the bench to the next. */
const chosenTab = signal<keyof typeof TABS>('Live');
let searches: { answer: BenchAnswer; sweep: BenchSweep; engineer: BenchEngineer } | undefined;

type Searching = Pick<BenchContext, 'race' | 'history' | 'dialogs'>;

function searchesFor({
  race,
  history,
  dialogs: { notices },
}: Searching): NonNullable<typeof searches> {
  if (searches) return searches;
  const searcher = (): Searcher => new Searcher((message) => notices.warn(message));
  const engineer = new BenchEngineer(race, searcher());
  const known = (): TunedTape[] => engineer.report.value?.leads ?? [];
  const answer = new BenchAnswer(race, history, searcher(), known);
  searches = { answer, engineer, sweep: new BenchSweep(race, searcher()) };
  return searches;
}

/** Turns to the Engineer tab, and starts its search unless that is under way or done. */
export function turnToEngineer(context: Searching): void {
  const { engineer } = searchesFor(context);
  chosenTab.value = 'Engineer';
  if (!engineer.progress.value && !engineer.report.value) engineer.ask();
}

function CloseButton({ close }: { close(): void }): JSX.Element {
  return (
    <Button class="quiet" aria-label="Close the bench" onClick={close}>
      ×
    </Button>
  );
}

/** It takes the answer's place, since two searches never end on quite the same time. */
function EngineerLine(props: { engineer: BenchEngineer; close(): void }): JSX.Element {
  const { sentence, report } = props.engineer;
  return (
    <header>
      <p
        data-bench="engineer"
        aria-live="polite"
        class={report.value?.changes.length ? 'gain' : ''}
      >
        {sentence.value}
      </p>
      <CloseButton close={props.close} />
    </header>
  );
}

function AnswerLine({
  race,
  answer,
  close,
}: BenchContext & { answer: BenchAnswer; close(): void }): JSX.Element {
  const { share, verdict } = answer.comparison.value;
  const standing = answer.lap.value;
  const raceIt = (): void => {
    if (standing)
      race.challenge({ name: GHOST_NAME, bests: { standing } }, standing.drive.scenario);
  };
  const canSearch = canDrive(race.vehicle.value);
  return (
    <header>
      <p
        data-bench="answer"
        class={verdict?.isMeasurable ? (verdict.delta < 0 ? 'gain' : 'loss') : ''}
      >
        {answer.sentence.value}
      </p>
      {canSearch && <SignalSelect label="Compare with" options={BASELINES} of={answer.baseline} />}
      {canSearch && (
        <Button title="Race the best lap found, as a ghost" disabled={!standing} onClick={raceIt}>
          Race it
        </Button>
      )}
      <CloseButton close={close} />
      {canSearch && <progress aria-label="Lap search" value={answer.isDone.value ? 1 : share} />}
    </header>
  );
}

/** While a long drive is being written, it shows how far that has got, and cancels. */
function ExportButton({ race, showing, dialogs }: BenchContext): JSX.Element {
  const share = useSignal(0);
  const drive = useSignal<ReturnType<typeof race.latestDrive>>();
  useSignalEffect(() => {
    const exported = drive.value;
    share.value = 0;
    return (
      exported &&
      runInSlices(csvFile(exported, setter(share)), (file) => {
        drive.value = undefined;
        download(`${exported.scenario.track.name}.csv`, file, 'text/csv');
      })
    );
  });
  const toggle = (): void => {
    const latest = showing.value.review?.drive ?? race.latestDrive(false);
    if (!latest) dialogs.notices.tell('Drive first, and there will be telemetry to export.');
    drive.value = drive.value ? undefined : latest;
  };
  return (
    <Button class="quiet" onClick={toggle}>
      {drive.value ? `Cancel · ${Math.floor(100 * share.value)}%` : 'Export CSV'}
    </Button>
  );
}

/** It searches only while it is open. */
export function Bench(props: BenchContext & { close(): void }): JSX.Element {
  const { race, showing, frameHooks, line, close } = props;
  const { answer, sweep, engineer } = searchesFor(props);
  const pointers = useMemo(() => new Pointers(), []);
  useLayoutEffect(() => frameHooks.draw(pointers), []);
  // While the engineer is at work in the answer's place, it gets the processor too.
  const isWaiting = useComputed(
    () => chosenTab.value === 'Engineer' && engineer.progress.value !== undefined,
  ).value;
  useLayoutEffect(() => (isWaiting ? undefined : answer.start()), [isWaiting]);
  useLayoutEffect(() => sweep.start(), []);
  useLayoutEffect(() => () => engineer.stop(), []);
  // The line on the ground, and the ghost while it is being raced, follow the answer.
  useSignalEffect(() => {
    const standing = answer.line.value;
    line.value = standing;
    if (race.challenger.peek()?.name === GHOST_NAME) race.retarget({ standing });
    return () => setter(line)(undefined);
  });
  // Only setups mean something in every game.
  const canSearch = [race.vehicle.value, showing.value.world.vehicles[0]].every(canDrive);
  const shown = canSearch ? chosenTab.value : 'Setups';
  const Tab = TABS[shown];
  return (
    <>
      {shown === 'Engineer' ? (
        <EngineerLine engineer={engineer} close={close} />
      ) : (
        <AnswerLine {...props} answer={answer} />
      )}
      <div class="row">
        <div class="switch">
          {(Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => (
            <Button
              hidden={!canSearch && name !== shown}
              aria-pressed={name === shown}
              onClick={() => setter(chosenTab)(name)}
            >
              {name}
            </Button>
          ))}
        </div>
        <span class="spacer" />
        <ExportButton {...props} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
      <div class="tab" tabIndex={0} role="group" aria-label="Bench tool">
        <Tab {...props} {...{ answer, sweep, engineer, pointers }} />
      </div>
    </>
  );
}
