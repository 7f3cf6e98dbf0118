// The line at the top of the bench.

import type { JSX } from 'preact';
import { canDrive } from '../../ai/vehicles.ts';
import { Button, SignalSelect } from '../kit/controls.tsx';
import type { BenchAnswer } from './answer.ts';
import type { BenchContext } from './bench-context.ts';
import type { BenchEngineer } from './engineer.ts';

export const GHOST_NAME = 'Best found';
const BASELINES = [
  ['against stock', 'stock'],
  ['against the other setup', 'spare'],
] as const;

function CloseButton({ close }: { close(): void }): JSX.Element {
  return (
    <Button class="quiet" aria-label="Close the bench" onClick={close}>
      ×
    </Button>
  );
}

/** It takes the answer's place, since two searches never end on quite the same time. */
export function EngineerLine(props: { engineer: BenchEngineer; close(): void }): JSX.Element {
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

export function AnswerLine({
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
