import { speedOf } from '../sim/car.ts';
import { Gearbox } from './gearbox.ts';
import type { Patch } from './patch.ts';
import { type Follow, loadOf, type Voice } from './voice.ts';

const CYLINDERS = 4;
/** Updates for which the throttle is lifted at a change up. */
const LIFT_UPDATES = 3;

/** The wave is one whole engine cycle: the firing note, with the burble of uneven cylinders between. */
const EXHAUST = Array.from({ length: 64 }, (_, index) => {
  const order = (index + 1) / CYLINDERS;
  const share = Number.isInteger(order) ? 1 : Number.isInteger(2 * order) ? 0.36 : 0.17;
  return share * (order < 1 ? order : order ** -0.95);
});

export function buildEngine(patch: Patch, output: AudioNode): Follow {
  const exhaust = patch.tone(EXHAUST, 12);
  // A perfectly steady note tires the ear.
  patch.wander(14, 16).connect(exhaust.detune);
  // A resonance that stays put while the note moves through it is heard as a body.
  const pipe = patch.filter('peaking', 420, 1.4);
  pipe.gain.value = 5;
  const muffler = patch.filter('lowpass', 400);
  exhaust.connect(pipe).connect(muffler);

  const breath = patch.gain();
  exhaust.connect(breath.gain);
  patch.noise().connect(patch.filter('bandpass', 900)).connect(breath);

  const cycles = patch.knob(exhaust.frequency);
  const brightness = patch.knob(muffler.frequency, 0.07);
  const intake = patch.fader(breath, muffler);
  const level = patch.fader(muffler, output, 0.06);
  const gearbox = new Gearbox();
  let lift = 0;
  return (car, command, pitch) => {
    const { gear } = gearbox;
    const firings = gearbox.firingsAt(speedOf(car));
    lift = gearbox.gear > gear ? LIFT_UPDATES : Math.max(0, lift - 1);
    const load = lift > 0 ? 0.2 : loadOf(car, command);
    cycles.turn((pitch * (firings + 6 * load)) / CYLINDERS);
    brightness.turn(pitch * (260 + 2 * firings + load * (450 + 4 * firings)));
    intake.turn(0.3 + 0.9 * load);
    level.turn(0.04 + 0.0002 * firings + 0.052 * load);
  };
}

export const engine: Voice = { build: buildEngine, hasTyres: true };
