import type { LabState } from '../../games/lab/rules/state.ts';
import { speedOf } from '../../sim/car.ts';
import { capped, type Voice } from './voice.ts';

/** A soft tap for each step that moves or is taken by hand, higher for a longer one. */
export const steps: Voice = {
  stepPitch({ state }, car) {
    const { isStepping, isHeld } = state as LabState;
    const stride = speedOf(car);
    return isStepping && (isHeld || stride > 0) ? 1 + capped(stride / 12, 1.5) : 0;
  },
};
