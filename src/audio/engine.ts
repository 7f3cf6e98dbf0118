import { speedOf } from '../sim/car.ts';
import { buildExhaust, cycleOf, type Timbre } from './exhaust.ts';
import { Gearbox } from './gearbox.ts';
import type { Patch } from './patch.ts';
import { capped, type Follow, loadOf, type Voice } from './voice.ts';

const FOUR: Timbre = { cylinders: 4, cycle: cycleOf(4, 0.36, 0.17), pipe: 420, roughness: 16 };
/** Firings a second at rest. */
const IDLE = 50;
/** Each gear's firings a second for every u/s, and the speed at which it is left for the next. */
const RATIOS = [0.8, 0.58, 0.46, 0.38];
const TOPS = [110, 210, 330, Infinity];
const MOST_SPEED = 900;
/** Updates for which the throttle is lifted at a change up. */
const LIFT_UPDATES = 3;

/** Classic's engine. */
export function buildEngine(patch: Patch, output: AudioNode): Follow {
  const { cycles, brightness, intake, level } = buildExhaust(patch, output, FOUR);
  const gearbox = new Gearbox(TOPS);
  let lift = 0;
  return (car, command, pitch) => {
    const speed = speedOf(car);
    lift = gearbox.select(speed) > 0 ? LIFT_UPDATES : Math.max(0, lift - 1);
    const firings = IDLE + RATIOS[gearbox.gear] * capped(speed, MOST_SPEED);
    const load = lift > 0 ? 0.2 : loadOf(car, command);
    cycles.turn((pitch * (firings + 6 * load)) / FOUR.cylinders);
    brightness.turn(pitch * (260 + 2 * firings + load * (450 + 4 * firings)));
    intake.turn(0.3 + 0.9 * load);
    level.turn(0.04 + 0.0002 * firings + 0.052 * load);
  };
}

export const engine: Voice = { build: buildEngine, hasTyres: true };
