import { createGenerator, randomBetween } from '../sim/random.ts';
import type { Patch } from './patch.ts';

/** The share of the boost still to come that each update adds. */
const SPOOL = 0.09;
/** Boost, from 0 to 1, above which lifting vents it. */
const VENTED = 0.35;
const LIFTED = 0.3;
/** Updates for which unburnt fuel goes on popping after a lift, and the chance of a pop in each. */
const OVERRUN_UPDATES = 24;
const POP_CHANCE = 0.28;

/** A whistle that builds under load, then a blow-off and pops when the throttle is lifted. */
export function buildTurbo(
  patch: Patch,
  output: AudioNode,
): (revs: number, load: number, pitch: number) => void {
  const whistle = patch.tone('sine', 1500);
  const whistlePitch = patch.knob(whistle.frequency, 0.1);
  const whistleLevel = patch.fader(whistle, output);
  const noise = patch.noise();
  const blowOff = patch.striker(noise.connect(patch.filter('bandpass', 4200, 2)), output);
  const pop = patch.striker(noise.connect(patch.filter('lowpass', 520, 5)), output);
  const generator = createGenerator(1);
  let boost = 0;
  let overrun = 0;
  return (revs, load, pitch) => {
    if (load > LIFTED) {
      boost += (revs * load - boost) * SPOOL;
      overrun = 0;
    } else {
      if (boost > VENTED) {
        blowOff(0.2 * boost, 0.11);
        overrun = OVERRUN_UPDATES;
      }
      boost = 0;
      if (overrun-- > 0 && randomBetween(generator, 0, 1) < POP_CHANCE)
        pop(randomBetween(generator, 0.35, 0.75), 0.022);
    }
    whistlePitch.turn(pitch * (1500 + 1900 * boost));
    whistleLevel.turn(0.005 * boost);
  };
}
