import { BELL, HOLLOW, rush, tune } from '../../audio/cues.ts';
import { capped, loadOf, type Voice } from '../../audio/voice.ts';
import { speedOf } from '../../sim/car.ts';

const HUM = [1, 0.5, 0.55, 0.15, 0.25, 0.05, 0.1];
const WHINE = [1, 0.2, 0.08];

/** An electric motor: a hum that swells under load, a whine that rises, and wheels on a steel floor. */
export const voice: Voice = {
  cues: {
    hit: {
      layers: [
        { timbre: HOLLOW, hertz: 620, endHertz: 130, level: 0.25, length: 0.45 },
        rush(2400, 900, 0.4, 0.2),
      ],
    },
    dash: {
      layers: [
        { ...rush(350, 2000, 0.9, 0.5), attack: 0.05 },
        { timbre: BELL, hertz: 180, endHertz: 720, level: 0.14, length: 0.4, attack: 0.03 },
      ],
    },
    loot: { ...tune(BELL, [7, 11, 14, 19], 0.045, 0.4), isPrivate: true },
  },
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
