import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { BUILT_IN_TRACKS, titleOf } from '../../formats/built-in-tracks.ts';
import { addDays } from '../../formats/calendar-day.ts';
import {
  type Challenge,
  lapsFor,
  type ResultKind,
  resultsFor,
} from '../../formats/challenge-file.ts';
import { LIMITS } from '../../formats/limits.ts';
import { tidy } from '../../formats/player-name.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import type { JudgedEntry } from '../../race/challenges/judge.ts';
import { describeResult } from '../../race/challenges/words.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { formatDay } from '../daily/words.ts';
import { Select, SignalSelect, setter } from '../kit/controls.tsx';
import { describeSetup } from '../kit/setup-name.ts';
import { TrackMap } from '../kit/track-identity.tsx';
import { formatResult } from './leaderboard.tsx';
import { LabelField, suggestedName } from './name-card.tsx';

type TrackChoice = Pick<Challenge, 'track' | 'daily'>;

interface MakeProps {
  /** What is being driven. */
  driven: TrackChoice & { vehicle: Vehicle; result: ResultKind };
  today: string;
  ownName: string;
  tuningOf(vehicle: Vehicle): Tuning;
  /** The best of the player's drives that keeps to these rules. */
  findBest(challenge: Challenge): Promise<JudgedEntry | undefined>;
  make(challenge: Challenge, entry: JudgedEntry | undefined): void;
}

const TOTALS = Array.from({ length: LIMITS.challengeLaps - 1 }, (_, at) => at + 2);
/** Days ahead that can be chosen as the last. A list, unlike a calendar, works with a gamepad. */
const DAYS_OFFERED = 31;
const DAY_PARTS = { weekday: 'short', day: 'numeric', month: 'short' } as const;

function Field({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="field">
      <span aria-hidden="true">{label}</span>
      {children}
    </div>
  );
}

function titleFor({ track }: TrackChoice): string {
  const ending = ' challenge';
  return tidy(tidy(track.name).slice(0, LIMITS.titleLength - ending.length) + ending);
}

export function MakeForm(props: MakeProps): JSX.Element {
  const { driven, today, ownName, tuningOf } = props;
  const title = useSignal<string | undefined>(undefined);
  const name = useSignal(ownName || suggestedName());
  /** None for the one that is being driven. */
  const builtIn = useSignal<(typeof BUILT_IN_TRACKS)[number] | undefined>(undefined);
  const vehicle = useSignal(driven.vehicle);
  const isFixed = useSignal(false);
  const result = useSignal(driven.result);
  const total = useSignal(3);
  const lastDay = useSignal<string | undefined>(undefined);
  const best = useSignal<JudgedEntry | undefined>(undefined);
  const entersBest = useSignal(true);

  const rules = useComputed((): Challenge => {
    const choice: TrackChoice = builtIn.value ?? driven;
    const kind =
      resultsFor(choice.track, vehicle.value).find((each) => each === result.value) ?? 'standing';
    return {
      title: titleFor(choice),
      track: choice.track,
      daily: choice.daily,
      vehicle: vehicle.value,
      // Classic has no legal setups but stock.
      tuning: isFixed.value || !vehicle.value.chassis ? tuningOf(vehicle.value) : undefined,
      result: kind,
      laps: lapsFor(kind, total.value),
      made: today,
    };
  });
  useSignalEffect(() => {
    const asked = rules.value;
    best.value = undefined;
    props.findBest(asked).then((found) => asked === rules.peek() && setter(best)(found));
  });

  const challenge = {
    ...rules.value,
    title: title.value ?? rules.value.title,
    lastDay: lastDay.value,
  };
  const { track, vehicle: car } = challenge;
  const entry = entersBest.value ? best.value : undefined;
  const fixed = [
    `Fixed: ${describeSetup(car, tuningOf(car)).name.replace('Tuned:', 'mine,')}`,
    true,
  ] as const;
  const others = BUILT_IN_TRACKS.filter((each) => each.name !== titleOf(driven.track));
  const days = Array.from({ length: DAYS_OFFERED }, (_, ahead) => addDays(today, ahead));
  const submit = (event: Event): void => {
    event.preventDefault();
    props.make(challenge, entry && { ...entry, name: name.value });
  };
  return (
    <form class="challenge-form" onSubmit={submit}>
      <TrackMap track={track} />
      <LabelField
        label="Title"
        max={LIMITS.titleLength}
        value={challenge.title}
        change={setter(title)}
      />
      <Field label="Track">
        <SignalSelect
          label="Track"
          of={builtIn}
          options={[
            [driven.daily ? `Daily track ${driven.daily}` : titleOf(driven.track), undefined],
            ...others.map((each) => [each.name, each] as const),
          ]}
        />
      </Field>
      <Field label="Car">
        <SignalSelect
          label="Car"
          of={vehicle}
          options={grip.vehicles.map((each) => [each.title, each])}
        />
      </Field>
      <Field label="Setup">
        <Select
          label="Setup"
          value={challenge.tuning !== undefined}
          choose={setter(isFixed)}
          options={car.chassis ? [['Any legal setup', false], fixed] : [fixed]}
        />
      </Field>
      <Field label="Result">
        <Select
          label="Result"
          value={challenge.result}
          choose={setter(result)}
          options={resultsFor(track, car).map((kind) => [
            describeResult({ track, result: kind, laps: total.value }),
            kind,
          ])}
        />
      </Field>
      {challenge.result === 'total' && (
        <Field label="Laps">
          <SignalSelect
            label="Laps"
            of={total}
            options={TOTALS.map((laps) => [String(laps), laps])}
          />
        </Field>
      )}
      <Field label="Last day">
        <SignalSelect
          label="Last day"
          of={lastDay}
          options={[
            ['None', undefined],
            ...days.map((day) => [`${formatDay(day, DAY_PARTS)} (UTC)`, day] as const),
          ]}
        />
      </Field>
      {best.value && (
        <label class="tick">
          <input
            type="checkbox"
            checked={entersBest.value}
            onChange={({ currentTarget }) => setter(entersBest)(currentTarget.checked)}
          />
          Enter my best, {formatResult(challenge, best.value.value)}
        </label>
      )}
      {entry && !ownName && (
        <LabelField
          label="My name"
          max={LIMITS.playerNameLength}
          value={name.value}
          change={setter(name)}
        />
      )}
      <div class="actions">
        <button type="submit" class="primary">
          Make the link
        </button>
      </div>
    </form>
  );
}
