import { DT } from '../../../sim/time.ts';
import type { Rig } from '../rig.ts';
import type { Trace } from '../trace.ts';
import { INPUTS, PUSH, TURN } from './inputs.ts';
import type { Step } from './plan.ts';
import { Tracker } from './tracker.ts';

/** Ticks past the guide's end after which a gate has been missed. */
const OVERRUN = 60;
/** Seconds lost beyond the plan, over so many steps, at which the car is taken back. */
const SHOCK = 0.04;
const SHOCK_STEPS = 8;
/** Steps by which it goes back, for each shock in a row, and steps ahead that are toned down too. */
const RETREAT = 14;
const BEYOND = 6;
/** What is left of the change on a second attempt. A third has none. */
const TONED_DOWN = 0.25;
/** Laps' worth of ticks after which it goes back no more. */
const PATIENCE = 6;

export interface Trial {
  trace: Trace;
  /** Seconds that it adds to the guide's time and to its charges; Infinity if it misses a gate. */
  loss: number;
  /** For each step that it took: the row where that began, and the most seconds lost there beyond the plan. */
  rows: number[];
  surprises: number[];
}

/** How things stood as a step began. The seconds are sums from the start. */
interface Mark {
  row: number;
  place: number;
  charges: number;
  surprise: number;
}

/**
 * Drives a share of the plan, with all of its feedback. Where that goes wrong, as it may in a held
 * slide, it goes back and tries less, so that one corner does not spoil the gains of the rest.
 */
export function tryPlan(rig: Rig, guide: Trace, steps: readonly Step[], share: number): Trial {
  const tracker = new Tracker(rig, guide);
  const trace = guide.slice(0, 0);
  const shares = steps.map(() => share);
  const surprises: number[] = [];
  const marks: Mark[] = [];
  const inputs = new Float64Array(INPUTS);
  const patience = rig.meter.ticks + PATIENCE * guide.ticks;
  let [row, charges, surprise] = [0, 0, 0];
  let promised: number | undefined;
  let [lastShock, shocks] = [-Infinity, 0];

  const retreat = (index: number): void => {
    shocks = index <= lastShock + BEYOND ? shocks + 1 : 1;
    lastShock = index;
    const back = Math.max(0, index - RETREAT * shocks);
    for (let at = back; at < Math.min(index + BEYOND, steps.length); at++) {
      shares[at] *= shocks === 1 ? TONED_DOWN : 0;
    }
    ({ row, charges, surprise, place: tracker.place } = marks[back]);
    marks.length = back;
    promised = undefined;
    trace.restore(row, rig);
  };

  tracker.restore(0);
  while (rig.gatesPassed < rig.gateCount && tracker.place <= guide.ticks + OVERRUN) {
    const index = marks.length;
    const step = steps[index];
    if (step && tracker.place >= step.piece.from - 0.5) {
      tracker.measure(inputs);
      const outlook = (row - tracker.place) * DT + step.outlook(inputs);
      if (promised !== undefined) {
        surprises[index - 1] = Math.max(surprises[index - 1] ?? -Infinity, outlook - promised);
        surprise += outlook - promised;
        const isShock = surprise - marks[Math.max(0, index - SHOCK_STEPS)].surprise > SHOCK;
        if (isShock && rig.meter.ticks < patience) {
          retreat(index);
          continue;
        }
      }
      marks.push({ row, place: tracker.place, charges, surprise });
      step.control(inputs, shares[index]);
      tracker.begin(step.piece, inputs[TURN], inputs[PUSH]);
      const charge = step.charge(inputs);
      charges += charge;
      promised = outlook + step.expected(shares[index]) - charge - step.wariness(inputs);
    }
    trace.record(++row, rig, tracker.step(), 0);
  }
  trace.cost = rig.gatesPassed < rig.gateCount ? Infinity : rig.car.finishTime;
  const rows = marks.map((mark) => mark.row);
  return { trace, loss: trace.cost - guide.cost + charges, rows, surprises };
}
