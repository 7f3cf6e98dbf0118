import { ACTION, type Command, command } from '../../sim/command.ts';
import { length } from '../../sim/maths.ts';
import { type Generator, random, randomBetween } from '../../sim/random.ts';
import type { Chassis } from '../../sim/two-axle/chassis.ts';
import { type Rigging, ROLLING_RESISTANCE, riggingOf } from '../../sim/two-axle/rigging.ts';
import { descend } from './descent/descend.ts';
import type { Rig } from './rig.ts';
import type { Change, Technique } from './technique.ts';
import { PEDAL, STEER, type Trace, VX, VY, X, Y } from './trace.ts';
import { TwoAxleFollower } from './two-axle-follower.ts';
import { shift, smooth, type Variation } from './variation.ts';

const CHANGES: readonly Change[] = [
  { odds: 0.14, apply: (variation, size, generator) => shift(variation, size / 2, generator) },
  { odds: 0.2, apply: widen },
  { odds: 0.12, apply: (variation, size) => (variation.hurry = 0.25 * size) },
  { odds: 0.06, apply: (variation, size) => (variation.turn = size) },
  { odds: 0.05, apply: (variation, size) => (variation.weave = size) },
  { odds: 0.07, apply: (variation, size) => (variation.steerLead = 20 * size) },
  { odds: 0.1, apply: (variation, size) => (variation.pedalLead = 30 * size) },
  { odds: 0.05, apply: (variation, size) => (variation.push = -2 * Math.abs(size)) },
  { odds: 0.12, apply: (variation, size) => (variation.push = 2 * Math.sqrt(Math.abs(size))) },
  { odds: 0.06, apply: smooth },
  { odds: 0.03, apply: (variation, size) => (variation.handbrake = Math.sign(size)) },
];

const MOVES: readonly Command[] = [
  ...[-1, -0.35, 0, 0.35, 1].map((steer) => command(steer, 1, 0)),
  ...[-1, 0, 1].map((steer) => command(steer, 0, 1)),
  ...[-1, 1].flatMap((steer) => [command(steer, 0, 0), command(steer, 1, 0) | ACTION]),
];
const HOLD_TICKS = 18;
/** Descent makes far more of a tick than annealing does, and each tick takes longer. */
const THRIFT = 0.4;
/** Shares of the speed that the grip seems to allow, at which another setup's line is tried. */
const PACES = [1, 0.99, 0.97, 0.94, 0.88];

export function twoAxleTechnique(rig: Rig, chassis: Chassis): Technique {
  const rigging = riggingOf(chassis, rig.task.tuning);
  return {
    follower: new TwoAxleFollower(rig, rigging),
    changes: CHANGES,
    drawFeedback(variation, generator) {
      variation.stiffness = randomBetween(generator, 1, 4.5);
      variation.poise = random(generator) < 0.5 ? random(generator) : 0;
      variation.speedHold = 0.1 * random(generator) * random(generator);
      variation.lift = random(generator) < 0.5 ? 4 * random(generator) : 0;
    },
    moves: MOVES,
    holdTicks: HOLD_TICKS,
    thrust: rigging.thrust,
    thrift: THRIFT,
    descend: (guide, ticks, generator) => descend(rig, rigging, guide, ticks, generator),
    adapt(guide, tuning) {
      const source = riggingOf(chassis, tuning);
      return PACES.map((pace) => {
        const paced = withGripOf(guide, source, rigging, rig, pace);
        return rig.task.forbids?.brake ? coasting(paced, rigging) : paced;
      });
    },
  };
}

/** A new line is seldom worth anything at the old speed. */
function widen(variation: Variation, size: number, generator: Generator): void {
  variation.aside = (size * variation.length) / 8;
  if (random(generator) < 0.6)
    variation.hurry = Math.abs(size) * randomBetween(generator, -0.03, 0.15);
}

/** The same path, at the speeds that take the same share of another setup's grip. */
function withGripOf(guide: Trace, from: Rigging, to: Rigging, rig: Rig, pace: number): Trace {
  const paced = guide.slice();
  for (let row = 1; row <= guide.ticks; row++) {
    const surface = rig.world.course.surfaces.under({ x: guide.at(row, X), y: guide.at(row, Y) });
    const speed = speedAt(guide, row);
    const gripOf = (rigging: Rigging): number =>
      rigging.footingOn(surface).grip * (1 + rigging.downforce * speed * speed);
    const gain = (gripOf(to) * to.frontGrip) / (gripOf(from) * from.frontGrip);
    scaleSpeed(paced, row, pace * Math.sqrt(gain));
    paced.set(row, STEER, guide.at(row, STEER) * pace * pace);
  }
  return paced;
}

/** Lifts in time for every bend, for a car that may not brake. */
function coasting(guide: Trace, { drag, footings }: Rigging): Trace {
  let most = Infinity;
  for (let row = guide.ticks; row > 0; row--) {
    const speed = speedAt(guide, row);
    if (speed > most) {
      scaleSpeed(guide, row, most / speed);
      guide.set(row, STEER, guide.at(row, STEER) * (most / speed) * (most / speed));
      guide.set(row, PEDAL, 0);
    }
    const kept = Math.min(speed, most);
    const slowing = ROLLING_RESISTANCE + (footings.tarmac.drag + drag * kept) * kept;
    const span = length(
      guide.at(row, X) - guide.at(row - 1, X),
      guide.at(row, Y) - guide.at(row - 1, Y),
    );
    most = Math.sqrt(kept * kept + 2 * slowing * span);
  }
  return guide;
}

function scaleSpeed(trace: Trace, row: number, factor: number): void {
  for (const column of [VX, VY]) trace.set(row, column, factor * trace.at(row, column));
}

function speedAt(trace: Trace, row: number): number {
  return length(trace.at(row, VX), trace.at(row, VY));
}
