// Whole drives from the start: a tape's, and a computer driver's.

import { type Command, command, IDLE } from '../../sim/command.ts';
import { distanceToRect } from '../../sim/geometry.ts';
import { Tape } from '../../sim/tape.ts';
import { DT } from '../../sim/time.ts';
import { createDriver } from '../driver.ts';
import type { Level } from '../levels.ts';
import { type Answer, type LapTask, LONGEST_TRACE, TooLong } from './lap-task.ts';
import { type Meter, Rig, type Work } from './rig.ts';
import { Trace } from './trace.ts';

export interface Run {
  answer: Answer;
  /** Left out past `LONGEST_TRACE`, so such a drive is not improved on. */
  trace?: Trace;
}

/** Ticks; no drive file holds more. */
const LONGEST_DRIVE = (2 * 60 * 60) / DT;
/** Ticks without getting nearer to the finish after which a driver is given up on. */
const PATIENCE = 120 / DT;
const TICKS_BETWEEN_CHECKS = 60;
/** A driver's tick costs about ten plain ones, so its drive pauses sooner. */
const DRIVER_TICKS_BETWEEN_PAUSES = 2000;
/** Units within which a tape from another tuning is taken to have meant to pass a gate. */
const NEAR_MISS = 70;
const FLAT_OUT = command(0, 1, 0);

/** Undefined if the tape does not reach the finish. Every answer that is reported comes from here. */
export function replay(task: LapTask, meter: Meter, tape: Tape): Work<Run | undefined> {
  return drive(new Rig(task, meter), (tick) => (tick < tape.ticks ? tape.at(tick) : undefined));
}

/** A computer driver's solo drive; undefined if it gets stuck. */
export function* rivalRun(
  task: LapTask,
  meter: Meter,
  level: Level,
  seed: number,
): Work<Run | undefined> {
  const rig = new Rig(task, meter);
  const { car, world } = rig;
  const driver = createDriver(level, seed);
  let gates = -1;
  let nearest = Infinity;
  let lastGain = 0;
  const next = (tick: number): Command | undefined => {
    if (tick % TICKS_BETWEEN_CHECKS === 0) {
      const toGo = world.course.route.distanceTo(car.checkpoint, car.x, car.y);
      if (rig.gatesPassed > gates || toGo < nearest) {
        gates = rig.gatesPassed;
        nearest = toGo;
        lastGain = tick;
      }
    }
    return tick - lastGain > PATIENCE ? undefined : driver(world, 0);
  };
  return yield* drive(rig, next, DRIVER_TICKS_BETWEEN_PAUSES);
}

/** Where a tape goes when near misses count as passes: a guide for annealing to mend. */
export function* roughTrace(task: LapTask, meter: Meter, tape: Tape): Work<Trace | undefined> {
  const rig = new Rig(task, meter);
  const trace = new Trace();
  trace.record(0, rig, IDLE, 0);
  for (let tick = 0; tick < Math.min(1.25 * tape.ticks, LONGEST_TRACE); tick++) {
    const { car, nextGate, gatesPassed } = rig;
    const before = distanceToRect(nextGate, car.x, car.y);
    const next = tick < tape.ticks ? tape.at(tick) : FLAT_OUT;
    rig.step(next);
    const isLeaving = before < NEAR_MISS && distanceToRect(nextGate, car.x, car.y) > before;
    if (isLeaving && rig.gatesPassed === gatesPassed) rig.gatesPassed++;
    trace.record(tick + 1, rig, next, 0);
    if (rig.gatesPassed >= rig.gateCount) return trace;
    if (meter.shouldPause()) yield;
  }
  return undefined;
}

function* drive(
  rig: Rig,
  commandAt: (tick: number) => Command | undefined,
  ticksBetweenPauses = Infinity,
): Work<Run | undefined> {
  const { car, meter } = rig;
  const tape = new Tape();
  const trace = new Trace();
  const splits: number[] = [];
  trace.record(0, rig, IDLE, 0);
  while (rig.gatesPassed < rig.gateCount) {
    if (tape.ticks >= LONGEST_DRIVE) throw new TooLong('the drive takes more than two hours');
    const asked = commandAt(tape.ticks);
    if (asked === undefined) return undefined;
    const next = asked & rig.allowed;
    const { lapStart } = car;
    rig.step(next);
    if (rig.gatesPassed > splits.length) splits.push(...rig.gateTimes(lapStart));
    tape.append(next);
    if (tape.ticks <= LONGEST_TRACE) trace.record(tape.ticks, rig, next, 0);
    if (meter.shouldPause() || tape.ticks % ticksBetweenPauses === 0) yield;
  }
  const time = car.finishTime;
  trace.cost = time;
  const answer = {
    time,
    tape,
    splits: [...splits.slice(0, rig.gateCount - 1), time],
  };
  return tape.ticks <= LONGEST_TRACE ? { answer, trace } : { answer };
}
