import { capped, type Voice } from '../../audio/voice.ts';
import { speedOf } from '../../sim/car.ts';
import { length } from '../../sim/maths.ts';
import type { Craft } from './rules/craft.ts';

const DRONE = [1, 0.15, 0.3, 0, 0.08];

/** A roar for as long as a craft pushes, over a faint drone by which to judge its speed. */
export const voice: Voice = {
  build(patch, output) {
    const flame = patch.filter('lowpass', 300);
    const flicker = patch.gain(1);
    patch.wander(40, 0.3).connect(flicker.gain);
    patch.noise().connect(flame).connect(flicker);
    const drone = patch.tone(DRONE, 90);
    const brightness = patch.knob(flame.frequency, 0.08);
    const roar = patch.fader(flicker, output, 0.04);
    const dronePitch = patch.knob(drone.frequency, 0.1);
    const droneLevel = patch.fader(drone, output, 0.1);
    return (car, _, pitch) => {
      const { pushX, pushY, crashed } = car as Craft;
      const push = length(pushX, pushY);
      const pace = capped(speedOf(car) / 200, 2);
      brightness.turn(pitch * (300 + 550 * push));
      roar.turn(0.55 * Math.min(1, push));
      dronePitch.turn(pitch * (90 + 90 * pace));
      droneLevel.turn(crashed ? 0 : 0.015 + 0.02 * pace);
    };
  },
};
