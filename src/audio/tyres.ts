import { isStopped, slideOf } from '../race/skid.ts';
import { type Car, speedOf } from '../sim/car.ts';
import { clamp } from '../sim/maths.ts';
import type { SurfaceKind } from '../sim/track.ts';
import type { Axle, Axles } from '../sim/two-axle/axle.ts';
import type { Patch } from './patch.ts';

/** Radians of slip. The squeal starts a little before the tyres mark the road, as a warning. */
const FIRST_SLIP = 0.15;
const FULL_SLIP = 0.65;
/** Units a second below which tyres are quieter. */
const FULL_SPEED = 160;
const SQUEAL = [1, 0.3, 0.1];

/** The centre of each ground's noise, its level rolling and sliding, and how stony it is. */
const GROUNDS: Record<
  SurfaceKind | 'road',
  { hertz: number; rolling: number; sliding: number; grit: number }
> = {
  road: { hertz: 600, rolling: 0.05, sliding: 0.12, grit: 0 },
  gravel: { hertz: 330, rolling: 0.36, sliding: 0.16, grit: 0.08 },
  grass: { hertz: 200, rolling: 0.38, sliding: 0.14, grit: 0.02 },
  ice: { hertz: 2400, rolling: 0.02, sliding: 0.09, grit: 0 },
};

/** Hertz of the squeal as it begins: a front tyre's is thin and a locked one's is low. A slide raises it. */
const REAR_NOTE = 780;
const FRONT_NOTE = 1180;
const LOCKED_NOTE = 480;
const NOTE_RISE = 260;
/** Tyres near their limit chirp as a warning: from this share of the peak's slip, up to this share of a slide. */
const WARNING_FROM = 0.7;
const WARNING = 0.16;

/** A car without a chassis has no `axles`, and squeals by its slip. */
type FollowTyres = (
  car: Car,
  axles: Axles | undefined,
  surface: SurfaceKind | undefined,
  pitch: number,
) => void;

/** The squeal of a slide on the road, and the noise of whatever else is under the car. */
export function buildTyres(patch: Patch, output: AudioNode): FollowTyres {
  // Rubber sticks and slips, so neither the note nor its strength holds still.
  const rubber = patch.tone(SQUEAL, 800);
  patch.wander(70, 90).connect(rubber.detune);
  const chatter = patch.gain(1);
  patch.wander(45, 0.5).connect(chatter.gain);
  const squealPitch = patch.knob(rubber.frequency, 0.08);
  const squeal = patch.fader(rubber.connect(chatter), output);

  const noise = patch.noise();
  const band = patch.filter('bandpass', GROUNDS.road.hertz);
  const groundPitch = patch.knob(band.frequency);
  const ground = patch.fader(noise.connect(band).connect(patch.filter('lowpass', 3500)), output);
  const stones = patch.gain();
  patch.wander(110, 1).connect(stones.gain);
  noise.connect(patch.filter('bandpass', 1700, 1.5)).connect(stones);
  const grit = patch.fader(stones, output);

  // The lever's pawl, rattling over its ratchet.
  const teeth = patch.gain(0.5);
  patch.tone('square', 55).connect(patch.gain(0.5)).connect(teeth.gain);
  const ratchet = patch.striker(
    noise.connect(patch.filter('bandpass', 2800, 3)).connect(teeth),
    output,
  );
  let wasPulled = false;

  return (car, axles, surface, pitch) => {
    const pace = Math.min(1, speedOf(car) / FULL_SPEED);
    let slide = pace * clamp((Math.abs(car.slip) - FIRST_SLIP) / (FULL_SLIP - FIRST_SLIP), 0, 1);
    let note = REAR_NOTE;
    if (axles) {
      const { front, rear } = axles;
      const axle = squealOf(car, front, pace) > squealOf(car, rear, pace) ? front : rear;
      slide = squealOf(car, axle, pace);
      note = isStopped(axle) ? LOCKED_NOTE : axle === front ? FRONT_NOTE : REAR_NOTE;
      if (rear.isLocked && !wasPulled) ratchet(0.5, 0.05);
      wasPulled = rear.isLocked;
    }
    const under = GROUNDS[surface ?? 'road'];
    squealPitch.turn(pitch * (note + NOTE_RISE * slide));
    squeal.turn(surface ? 0 : 0.06 * slide);
    groundPitch.turn(pitch * under.hertz);
    ground.turn(under.rolling * pace + under.sliding * slide);
    grit.turn(under.grit * (pace + slide));
  };
}

function squealOf(car: Car, axle: Axle, pace: number): number {
  const nearness = (Math.abs(axle.slip) / axle.ground.peak - WARNING_FROM) / (1 - WARNING_FROM);
  return Math.max(slideOf(car, axle), WARNING * pace * clamp(nearness, 0, 1));
}
