import './bench.css';
import { signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { canDrive } from '../../ai/vehicles.ts';
import { Pointers } from '../../render/aids/pointers.ts';
import { runInSlices } from '../../storage/slices.ts';
import { Button, SignalSelect, setter } from '../kit/controls.tsx';
import { download } from '../kit/download.ts';
import { Searcher } from '../search/searcher.ts';
import { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';
import { csvFile } from './export-csv.ts';
import { LapsTab } from './laps-tab.tsx';
import { LiveTab } from './live-tab.tsx';
import { SetupsTab } from './setups-tab.tsx';
import { BenchSweep } from './sweep.ts';
import { SweepTab } from './sweep-tab.tsx';

const TABS = { Live: LiveTab, Laps: LapsTab, Sweep: SweepTab, Setups: SetupsTab };
const GHOST_NAME = 'Best found';
const BASELINES = [
  ['against stock', 'stock'],
  ['against the other setup', 'spare'],
] as const;

/** Kept from one opening of the bench to the next. */
const chosenTab = signal<keyof typeof TABS>('Live');
let searches: { answer: BenchAnswer; sweep: BenchSweep } | undefined;

function searchesFor({
  race,
  history,
  dialogs: { notices },
}: BenchContext): NonNullable<typeof searches> {
  const searcher = (onFailure?: () => void): Searcher =>
    new Searcher((message) => {
      onFailure?.();
      notices.warn(message);
    });
  searches ??= {
    answer: new BenchAnswer(race, history, searcher()),
    sweep: new BenchSweep(race, searcher),
  };
  return searches;
}

function AnswerLine({
  race,
  line,
  answer,
  close,
}: BenchContext & { answer: BenchAnswer; close(): void }): JSX.Element {
  // The line on the ground, and the ghost while it is being raced, follow the answer.
  useSignalEffect(() => {
    const standing = answer.line.value;
    line.value = standing;
    if (race.challenger.peek()?.name === GHOST_NAME) race.retarget({ standing });
    return () => setter(line)(undefined);
  });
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
      <Button class="quiet" aria-label="Close the bench" onClick={close}>
        ×
      </Button>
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
  const { race, showing, frameHooks } = props;
  const { answer, sweep } = searchesFor(props);
  const pointers = useMemo(() => new Pointers(), []);
  useLayoutEffect(() => frameHooks.draw(pointers), []);
  useLayoutEffect(() => answer.start(), []);
  useLayoutEffect(() => sweep.start(), []);
  // Only setups mean something in every game.
  const canSearch = [race.vehicle.value, showing.value.world.vehicles[0]].every(canDrive);
  const shown = canSearch ? chosenTab.value : 'Setups';
  const Tab = TABS[shown];
  return (
    <>
      <AnswerLine {...props} answer={answer} />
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
        <Tab {...props} answer={answer} sweep={sweep} pointers={pointers} />
      </div>
    </>
  );
}
