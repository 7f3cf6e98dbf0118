// Who has which paint. A paint is a place in the list of paints, and a rival is named after its own.

import type { Signal } from '@preact/signals-core';
import type { Drive } from '../formats/drive.ts';
import { RIVAL_NAMES } from './rival-names.ts';

/** No two alike. Earlier wishes come first; a car left without has its usual paint, or a spare one. */
export function sharePaints(wishes: readonly (number | undefined)[], cars: number): number[] {
  const paints: (number | undefined)[] = Array(cars).fill(undefined);
  const give = (wish: (car: number) => number | undefined): void => {
    for (let car = 0; car < cars; car++) if (!paints.includes(wish(car))) paints[car] ??= wish(car);
  };
  give((car) => wishes[car]);
  give((car) => car);
  give(() => RIVAL_NAMES.findIndex((_, paint) => !paints.includes(paint)));
  return paints as number[];
}

/** A drive's file has no paints, so they are known only for those driven since the page opened. */
export const drivenPaints = new WeakMap<Drive, readonly number[]>();

export function paintsOf(drive: Drive): readonly number[] {
  const named = (drive.names ?? []).map((name = '') =>
    RIVAL_NAMES.includes(name) ? RIVAL_NAMES.indexOf(name) : undefined,
  );
  return drivenPaints.get(drive) ?? sharePaints(named, drive.tapes.length);
}

/** Adds to `own` each paint beyond the rivals' that a player gives up, so that no lock keeps them from it. */
export function keepChosenPaints(chosen: readonly Signal<number>[], own: Signal<number[]>): void {
  for (const paint of chosen) {
    let before = paint.peek();
    paint.subscribe((now) => {
      if (now !== before && before >= RIVAL_NAMES.length && !own.value.includes(before))
        own.value = [...own.value, before];
      before = now;
    });
  }
}
