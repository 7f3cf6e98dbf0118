import { rush } from '../../audio/cues.ts';
import { buildEngine } from '../../audio/engine.ts';
import type { Voice } from '../../audio/voice.ts';

/** The racing car's engine, in a car that has no throttle. */
export const voice: Voice = {
  build(patch, output) {
    const follow = buildEngine(patch, output);
    return (car, _, pitch) => follow(car, undefined, pitch);
  },
  cues: { dodge: { layers: [{ ...rush(1800, 400, 0.7, 0.55), attack: 0.07 }] } },
};
