import { speedOf } from '../../sim/car.ts';
import { capped, loadOf, type Voice } from './voice.ts';

const HUM = [1, 0.5, 0.55, 0.15, 0.25, 0.05, 0.1];
const WHINE = [1, 0.2, 0.08];

/** An electric motor: a hum that swells under load, a whine that rises, and wheels on a steel floor. */
export const motor: Voice = {
  build(patch, output) {
    const hum = patch.tone(HUM, 100);
    const whine = patch.tone(WHINE, 200);
    patch.wander(9, 10).connect(whine.detune);
    const humPitch = patch.knob(hum.frequency);
    const whinePitch = patch.knob(whine.frequency, 0.08);
    const humLevel = patch.fader(hum, output, 0.08);
    const whineLevel = patch.fader(whine, output, 0.08);
    const rolling = patch.fader(patch.noise().connect(patch.filter('lowpass', 260)), output);
    return (car, command, pitch) => {
      const pace = capped(speedOf(car) / 180, 2);
      const load = loadOf(car, command);
      humPitch.turn(pitch * (96 + 14 * pace));
      whinePitch.turn(pitch * (200 + 330 * pace));
      humLevel.turn(0.022 + 0.045 * load);
      whineLevel.turn(Math.min(1, pace) * (0.015 + 0.015 * load));
      rolling.turn(0.3 * pace);
    };
  },
};
