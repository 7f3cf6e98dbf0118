// The history as a student would write it down. The state itself is frozen into saved drives' hashes.

import { isAutopilot, type LabTuning, tuningOfExperiment } from './parameters.ts';
import { type LabWorld, oldestStep, type Sample, sampleAt } from './state.ts';
import { firstSample, HAND_SPEED, takeStep, wrap } from './stepping.ts';

/** Past this, a step's rounding errors would reach the last digit. */
const MAX_DECIMALS = 9;

export interface Row extends Sample {
  step: number;
}

/** The values that the run on show began with. In a pause, the sliders may have moved on. */
export function runningTuning({ state, tuning }: LabWorld): LabTuning {
  return { ...tuning, ...tuningOfExperiment(state.experiment) };
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) || 0;
}

/** The most decimals that step 0 or the acceleration has. Sums of them never need more. */
export function decimalsOf(world: LabWorld): number {
  const tuning = runningTuning(world);
  const start = { x: 0, y: 0, vx: 0, vy: 0 };
  const { size } = world.course.track;
  firstSample(world.state.cars[0].origin, tuning, size, start);
  const given = [...Object.values(start), size.w, size.h];
  if (isAutopilot(tuning)) given.push(tuning.accelerationX, tuning.accelerationY);
  let decimals = 0;
  while (decimals < MAX_DECIMALS && given.some((value) => rounded(value, decimals) !== value))
    decimals++;
  return decimals;
}

/** A key that changes in the very tick of a step moves the body, but comes too late for the history. */
function velocityUsed(from: number, recorded: number, to: number, span: number): number {
  const choices = [recorded, 0, HAND_SPEED, -HAND_SPEED];
  return choices.find((velocity) => wrap(from + velocity, span) === to) ?? recorded;
}

function sampleUsed({ state, course }: LabWorld, step: number): Sample {
  const sample = sampleAt(state, step);
  if (step === state.step) return sample;
  const next = sampleAt(state, step + 1);
  return {
    ...sample,
    vx: velocityUsed(sample.x, sample.vx, next.x, course.track.size.w),
    vy: velocityUsed(sample.y, sample.vy, next.y, course.track.size.h),
  };
}

/**
 * Up to `count` of the latest steps, oldest first. Each is worked from the one before in decimals,
 * so none of the errors of binary fractions show, however long they have been adding up.
 */
export function latestRows(world: LabWorld, count: number): Row[] {
  const { state, course } = world;
  const { size } = course.track;
  const tuning = runningTuning(world);
  const decimals = decimalsOf(world);
  const round = (value: number): number => rounded(value, decimals);
  const first = Math.max(oldestStep(state), state.step - count + 1);
  const rows: Row[] = [];
  const body = { ...sampleUsed(world, first) };
  for (let step = first; step <= state.step; step++) {
    const { vx, vy } = isAutopilot(tuning) ? body : sampleUsed(world, step);
    // Rounding can carry a position on to the far edge, which is 0.
    const [x, y] = [wrap(round(body.x), size.w), wrap(round(body.y), size.h)];
    Object.assign(body, { x, y, vx: round(vx), vy: round(vy) });
    rows.push({ step, ...body });
    takeStep(body, body, tuning, size);
  }
  return rows;
}
