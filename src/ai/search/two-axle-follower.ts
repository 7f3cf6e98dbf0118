import { ACTION, type Command, command } from '../../sim/command.ts';
import { Direction, TAU } from '../../sim/maths.ts';
import { DT } from '../../sim/time.ts';
import type { Rigging } from '../../sim/two-axle/rigging.ts';
import { Follower } from './follower.ts';
import type { Rig } from './rig.ts';
import { COMMAND, PEDAL, STEER, type Trace, TURNED } from './trace.ts';
import type { Variation } from './variation.ts';

/** Ticks by which steering for a shift runs ahead of it, since the tyres take time to bite. */
const SHIFT_LEAD = 9;
/** Ticks to either side over which a shift's bend is measured. */
const SPAN = 4;
/** Twice the damping ratio of the spring that pulls the car back to the path. */
const DAMPING = 1.5;
/** Units a second squared: the least that full steering is taken to give. */
const LEAST_AUTHORITY = 60;
/** The share of its window, in the middle, for which a pull of the handbrake lasts. */
const PULL = 0.3;

const facing = new Direction();

/** Repeats the guide's own commands, and corrects them for being off its path or its speed. */
export class TwoAxleFollower extends Follower {
  protected readonly surplusLife = 0.6;

  constructor(
    rig: Rig,
    private readonly rigging: Rigging,
  ) {
    super(rig);
  }

  protected drive(guide: Trace, variation: Variation): Command {
    const { car, world } = this.rig;
    const { place, weight, isVarying, guideVx, guideVy } = this;
    const { downforce, chassis, footings } = this.rigging;
    const { front, rear } = world.axles[0];
    const guideSquared = guideVx * guideVx + guideVy * guideVy + 1;
    const squared = car.vx * car.vx + car.vy * car.vy + 1;
    const guideSpeed = Math.sqrt(guideSquared);
    const speed = Math.sqrt(squared);

    let steer = guide.sample(Math.max(1, place + weight * variation.steerLead), STEER);
    if (isVarying) steer += weight * variation.addedTo(guide, STEER, place);
    // The same bend takes more steering at more speed, once it is the grip that limits it.
    const slow = footings.tarmac.grip * chassis.turningRadius;
    steer *=
      (1 / Math.max(guideSquared, slow) + downforce) / (1 / Math.max(squared, slow) + downforce);

    if (!isVarying || !variation.steersFreely) {
      const rightX = -guideVy / guideSpeed;
      const rightY = guideVx / guideSpeed;
      const aside = this.dx * rightX + this.dy * rightY - weight * variation.aside;
      let drift = this.dvx * rightX + this.dvy * rightY;
      const isForward = car.vx * facing.face(car).x + car.vy * facing.y > 0;
      if (variation.poise > 0) {
        const turned = car.heading - guide.sample(place - 1, TURNED);
        const off = turned - TAU * Math.round(turned / TAU);
        drift += variation.poise * (speed * off - drift);
      }
      let wanted = 0;
      if (isVarying) {
        const offset = variation.shiftX * rightX + variation.shiftY * rightY + variation.aside;
        drift -= (offset * (variation.weightAt(place) - variation.weightAt(place - 1))) / DT;
        const soon = place + SHIFT_LEAD;
        const bow =
          variation.weightAt(soon + SPAN) -
          2 * variation.weightAt(soon) +
          variation.weightAt(soon - SPAN);
        wanted = (offset * bow) / (SPAN * DT * SPAN * DT);
      }
      wanted -= variation.stiffness * (variation.stiffness * aside + DAMPING * drift);
      const authority = Math.min(front.limit + rear.limit, squared / chassis.turningRadius);
      steer += (isForward ? wanted : -wanted) / Math.max(authority, LEAST_AUTHORITY);
    }

    const surplus = speed - guideSpeed * (1 + weight * variation.hurry);
    const row = Math.max(1, place + weight * variation.pedalLead);
    let pedal = guide.sample(row, PEDAL);
    if (!isVarying || !variation.pedalsFreely) {
      // A faster car brakes sooner. Where the guide was flat out, it keeps its extra speed.
      const slowing = Math.min(front.limit + rear.limit, chassis.brakes) + LEAST_AUTHORITY;
      if (surplus > 0) pedal = Math.min(pedal, guide.sample(row + surplus / (slowing * DT), PEDAL));
      pedal -= variation.speedHold * surplus * (1 - pedal);
      pedal = Math.min(pedal, 1) - variation.lift * Math.max(0, Math.abs(steer) - 1);
    }
    pedal += weight * variation.push;

    let handbrake = guide.at(Math.min(Math.round(row), guide.ticks), COMMAND) & ACTION;
    if (isVarying && variation.handbrake !== 0) {
      const fromMiddle = Math.abs((place - variation.from) / variation.length - 0.5);
      if (fromMiddle < PULL / 2) handbrake = variation.handbrake > 0 ? ACTION : 0;
    }
    return command(steer, pedal, -pedal) | handbrake;
  }
}
