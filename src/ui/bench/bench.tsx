import './bench.css';
import { signal, useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { TunedTape } from '../../ai/search/lap-task.ts';
import { canDrive } from '../../ai/vehicles.ts';
import { Pointers } from '../../render/aids/pointers.ts';
import { Button, setter } from '../kit/controls.tsx';
import { Searcher } from '../search/searcher.ts';
import { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';
import { BenchEngineer } from './engineer.ts';
import { EngineerTab } from './engineer-tab.tsx';
import { ExportButton } from './export-button.tsx';
import { AnswerLine, EngineerLine, GHOST_NAME } from './headers.tsx';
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
