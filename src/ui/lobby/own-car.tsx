import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LIMITS } from '../../formats/limits.ts';
import { grip } from '../../games/grip/rules/mode.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { CarTiles, type PaintLocks, Paints } from '../chooser/cars.tsx';
import { Button } from '../kit/controls.tsx';

/** Each is remembered for the next visit. */
export interface OwnPicks {
  rename(typed: string): void;
  pickCar(vehicle: Vehicle): void;
  pickPaint(paint: number): void;
  lockOf: PaintLocks;
}

export function NameField(props: { name: string; rename(typed: string): void }): JSX.Element {
  // The lobby is drawn again with every ping, which must not take back what is being typed.
  const typed = useSignal<string | undefined>();
  const commit = (): void => {
    if (typed.value !== undefined) props.rename(typed.value);
    typed.value = undefined;
  };
  // Escape, or the start of a race, takes the field away without a `change`.
  useLayoutEffect(() => commit, []);
  return (
    <label class="name">
      <h3>Your name</h3>
      <input
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        maxLength={LIMITS.playerNameLength}
        value={typed.value ?? props.name}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onChange={commit}
      />
    </label>
  );
}

export function OwnCar(
  props: OwnPicks & {
    vehicle: Vehicle;
    paint: number;
    /** Why there is no choice of car, if there is none. */
    rule?: string;
    /** The setup in a few words, and the way to change it. */
    setup?: { text: string; open(): void };
  },
): JSX.Element {
  const { vehicle, paint, rule, setup } = props;
  return (
    <section aria-label="Your car">
      <header>
        <h3>Your car</h3>
        <p>{rule}</p>
      </header>
      <CarTiles
        vehicles={rule ? [vehicle] : grip.vehicles}
        chosen={vehicle}
        paint={paint}
        pick={rule ? () => {} : props.pickCar}
      />
      {setup && (
        <header>
          <p>{setup.text}</p>
          <Button onClick={setup.open}>Setup…</Button>
        </header>
      )}
      <Paints chosen={paint} lockOf={props.lockOf} pick={props.pickPaint} />
    </section>
  );
}
