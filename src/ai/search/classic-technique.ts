import { type Command, command } from '../../sim/command.ts';
import type { Handling } from '../../sim/handling.ts';
import { clamp, Direction, wrapAngle } from '../../sim/maths.ts';
import { random, randomBetween } from '../../sim/random.ts';
import { DT } from '../../sim/time.ts';
import { Follower } from './follower.ts';
import type { Rig } from './rig.ts';
import type { Change, Technique } from './technique.ts';
import { PEDAL, type Trace, TURNED } from './trace.ts';
import { inOctave, shift, smooth, type Variation } from './variation.ts';

const CHANGES: readonly Change[] = [
  { odds: 0.26, apply: shift },
  { odds: 0.15, apply: (variation, size) => (variation.turn = 0.4 * size) },
  { odds: 0.11, apply: (variation, size) => (variation.weave = 0.5 * size) },
  { odds: 0.14, apply: (variation, size) => (variation.steerLead = 20 * size) },
  { odds: 0.04, apply: (variation, size) => (variation.pedalLead = 30 * size) },
  { odds: 0.08, apply: (variation, size) => (variation.push = -2 * Math.abs(size)) },
  { odds: 0.09, apply: (variation, size) => (variation.push = 2 * Math.sqrt(Math.abs(size))) },
  { odds: 0.13, apply: smooth },
];

const MOVES: readonly Command[] = [
  ...[-1, -0.35, 0, 0.35, 1].map((steer) => command(steer, 1, 0)),
  ...[-1, 0, 1].map((steer) => command(steer, 0, 1)),
];

/** Radians. */
const MAX_CORRECTION = 0.5;
/** Ticks by which steering for a shift runs ahead of it, since the tyres take time to bite. */
const SHIFT_LEAD = 12;

const facing = new Direction();

export function classicTechnique(rig: Rig): Technique {
  const tuning = rig.task.tuning as Handling;
  return {
    follower: new ClassicFollower(rig),
    changes: CHANGES,
    drawFeedback(variation, generator) {
      variation.stiffness = 3 * inOctave(generator, Math.floor(2 * random(generator)));
      variation.speedHold = random(generator) < 0.15 ? randomBetween(generator, 0.02, 0.2) : 0;
    },
    moves: MOVES,
    holdTicks: Math.min(200 / Math.sqrt(tuning.engine), 40 / tuning.steerRate),
    thrust: tuning.engine,
    thrift: 1,
  };
}

/** Classic's nose goes where it is steered, so this follows the guide's heading. */
class ClassicFollower extends Follower {
  protected readonly surplusLife = 0.7;

  protected drive(guide: Trace, variation: Variation): Command {
    const { car, task } = this.rig;
    const tuning = task.tuning as Handling;
    const { place, isVarying, weight, dx, dy } = this;
    const isShifting = isVarying && variation.shiftX !== 0;
    let heading = guide.sample(place + weight * variation.steerLead, TURNED);
    let pedal = guide.sample(Math.max(1, place + weight * variation.pedalLead), PEDAL);
    if (isVarying) {
      heading += weight * variation.addedTo(guide, TURNED, place);
      pedal += weight * variation.push;
    }
    if (isShifting || !isVarying) {
      const { x: fx, y: fy } = facing.face(car);
      const { stiffness } = variation;
      const { dvx, dvy } = this;
      let wanted = -stiffness * (stiffness * (dy * fx - dx * fy) + (dvy * fx - dvx * fy));
      if (isShifting) {
        const soon = place + SHIFT_LEAD;
        const rate = (variation.weightAt(soon + 1) - variation.weightAt(soon)) / DT;
        const sideways = rate * (variation.shiftY * fx - variation.shiftX * fy);
        wanted += (stiffness + tuning.gripRate) * sideways;
      }
      // Sideways acceleration for each radian of turn; it changes sign in reverse.
      const authority = tuning.gripRate * (car.vx * fx + car.vy * fy) + tuning.engine * pedal;
      const turn = (wanted * authority) / (authority * authority + tuning.engine * tuning.engine);
      heading += clamp(turn, -MAX_CORRECTION, MAX_CORRECTION);
      pedal -= variation.speedHold * (dvx * fx + dvy * fy);
    }
    return command(wrapAngle(heading - car.heading) / (tuning.steerRate * DT), pedal, -pedal);
  }
}
