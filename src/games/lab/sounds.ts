import { BELL } from '../../audio/cues.ts';
import { capped, type Voice } from '../../audio/voice.ts';
import { speedOf } from '../../sim/car.ts';
import type { LabState } from './rules/state.ts';

/** A soft tap for each step that moves or is taken by hand, higher for a longer one. */
export const voice: Voice = {
  step: {
    cue: {
      layers: [{ timbre: BELL, hertz: 260, endHertz: 190, level: 0.14, length: 0.1 }],
      gap: 0.12,
    },
    pitch({ state }, car) {
      const { isStepping, isHeld } = state as LabState;
      const stride = speedOf(car);
      return isStepping && (isHeld || stride > 0) ? 1 + capped(stride / 12, 1.5) : 0;
    },
  },
};
