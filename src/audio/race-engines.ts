import { wheelspinOf } from '../race/skid.ts';
import { type Car, speedOf } from '../sim/car.ts';
import type { Command } from '../sim/command.ts';
import { lerp } from '../sim/maths.ts';
import type { Axles } from '../sim/two-axle/axle.ts';
import { LIMITER } from '../sim/two-axle/rigging.ts';
import { buildExhaust, cycleOf, type Timbre } from './exhaust.ts';
import { Gearbox } from './gearbox.ts';
import type { Patch } from './patch.ts';
import { buildTurbo } from './turbo.ts';
import { loadOf } from './voice.ts';

interface RaceEngine extends Timbre {
  /** Firings a second at rest and at the rev limit. */
  idle: number;
  limit: number;
  /** The share of the car's top speed at which each gear ends. */
  gears: readonly number[];
  /** Seconds for which a change up cuts the power. */
  shift: number;
  /** The share of the revs left that spinning wheels let it gain. */
  flare: number;
  hasTurbo?: boolean;
}

/** By vehicle: a smooth six, an uneven turbo four and a lumpy V8. */
export const RACE_ENGINES: Record<string, RaceEngine> = {
  gt: {
    cylinders: 6,
    cycle: cycleOf(6, 0.22, 0.04),
    pipe: 950,
    roughness: 6,
    idle: 80,
    limit: 390,
    gears: [0.27, 0.41, 0.55, 0.69, 0.84, 1],
    shift: 0.05,
    flare: 0.6,
  },
  rally: {
    cylinders: 4,
    cycle: cycleOf(4, 0.45, 0.42),
    pipe: 560,
    roughness: 26,
    idle: 52,
    limit: 250,
    gears: [0.26, 0.42, 0.6, 0.79, 1],
    shift: 0.12,
    flare: 0.7,
    hasTurbo: true,
  },
  drift: {
    cylinders: 8,
    cycle: cycleOf(8, 0.85, 0.36),
    pipe: 240,
    roughness: 22,
    idle: 46,
    limit: 205,
    gears: [0.34, 0.58, 0.8, 1],
    shift: 0.14,
    flare: 0.92,
  },
};

/** The share of its revs that the throttle gives while the clutch slips, pulling away. */
const LAUNCH = 0.25;
/** Hertz at which the limiter cuts in and out, and the share of the sound that it cuts. */
const STUTTER_RATE = 15;
const STUTTER = 0.45;

/** As `Follow`. `topSpeed` is the car's speed at the rev limit, with its gearing. */
export type FollowEngine = (
  car: Car,
  command: Command | undefined,
  pitch: number,
  axles: Axles,
  topSpeed: number,
) => void;

export function buildRaceEngine(patch: Patch, output: AudioNode, engine: RaceEngine): FollowEngine {
  const cut = patch.gain(1);
  cut.connect(output);
  const depth = patch.gain();
  patch.tone('triangle', STUTTER_RATE).connect(depth).connect(cut.gain);
  const stutter = patch.knob(depth.gain);
  const { cycles, brightness, intake, level } = buildExhaust(
    patch,
    cut,
    engine,
    0.45 * engine.shift,
  );
  const turbo = engine.hasTurbo ? buildTurbo(patch, output) : undefined;
  const gearbox = new Gearbox(engine.gears);
  let shiftEnd = 0;
  let blipEnd = 0;
  return (car, command, pitch, { rear }, topSpeed) => {
    const now = patch.context.currentTime;
    const pace = Math.min(1, speedOf(car) / topSpeed);
    const change = gearbox.select(pace);
    if (change > 0) shiftEnd = now + engine.shift;
    // A change down is matched with a touch of throttle.
    if (change < 0) blipEnd = now + engine.shift;
    const pedal = loadOf(car, command);
    const load = now < shiftEnd ? 0.15 : now < blipEnd ? Math.max(pedal, 0.7) : pedal;
    const geared = Math.max(LAUNCH * pedal, pace / engine.gears[gearbox.gear]);
    // The handbrake is pulled with the clutch down.
    const freedom = rear.isLocked ? pedal : wheelspinOf(rear);
    const revs = lerp(geared, 1, engine.flare * freedom);
    const firings = lerp(engine.idle, engine.limit, revs);
    const isLimited = pace > 1 - LIMITER || (freedom > 0.5 && revs > 1 - LIMITER);
    cycles.turn((pitch * firings) / engine.cylinders);
    brightness.turn(pitch * (260 + 2 * firings + load * (450 + 4 * firings)));
    intake.turn(0.3 + 0.9 * load);
    level.turn(0.04 + 0.04 * revs + 0.052 * load);
    stutter.turn(isLimited ? STUTTER * load : 0);
    turbo?.(revs, load, pitch);
  };
}
