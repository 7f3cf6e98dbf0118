import bench from '../../../../assets/grounds/bench.json';
import type { Parameter, Parameters, Tuning } from '../../../sim/tuning.ts';

function start(axis: 'x' | 'y', max: number, help: string): Parameter {
  const label = `Start ${axis}`;
  return { label, unit: 'u', help, default: bench.start[axis], min: 0, max, step: 1 };
}

function signed(label: string, unit: string, help: string, max: number, step: number): Parameter {
  return { label, unit, help, default: 0, min: -max, max, step };
}

const declared = {
  control: {
    label: 'Control',
    unit: '',
    help: 'Steer by key, or run from the sliders.',
    default: 0,
    min: 0,
    max: 1,
    step: 1,
    options: ['Hands-on', 'Autopilot'],
  },
  rings: {
    label: 'Rings',
    unit: '',
    help: 'Land a step in each, or play without.',
    default: 1,
    min: 0,
    max: 3,
    step: 1,
    options: ['None', 'Arc', 'Hook', 'Wrap'],
  },
  stepTicks: {
    label: 'Step interval',
    unit: '× 1/120 s',
    help: 'From 8 ms (1) to 500 ms (60).',
    default: 3,
    min: 1,
    max: 60,
    step: 1,
  },
  velocityX: signed('Velocity x', 'u/step', 'Added to x at each autopilot step.', 50, 0.5),
  velocityY: signed('Velocity y', 'u/step', 'Added to y; negative is up.', 50, 0.5),
  accelerationX: signed('Accel. x', 'u/step²', 'Added to velocity x after each step.', 5, 0.05),
  accelerationY: signed('Accel. y', 'u/step²', 'Added to velocity y; positive falls.', 5, 0.05),
  startX: start('x', bench.size.w - 1, 'Step 0, from the left edge.'),
  startY: start('y', bench.size.h - 1, 'Step 0, down from the top edge.'),
} satisfies Parameters;

export type LabKey = keyof typeof declared;
export type LabTuning = Tuning<LabKey>;

export const parameters: Parameters<LabKey> = declared;

/** All but the interval, which changes only the pace. */
const EXPERIMENT_KEYS = (Object.keys(parameters) as LabKey[]).filter((key) => key !== 'stepTicks');

/** The values that make up an experiment, in a fixed order. */
export function experimentOf(tuning: LabTuning): number[] {
  return EXPERIMENT_KEYS.map((key) => tuning[key]);
}

export function tuningOfExperiment(experiment: readonly number[]): Partial<LabTuning> {
  return Object.fromEntries(EXPERIMENT_KEYS.map((key, i) => [key, experiment[i]]));
}

export function isExperiment(experiment: readonly number[], tuning: LabTuning): boolean {
  for (let i = 0; i < EXPERIMENT_KEYS.length; i++) {
    if (experiment[i] !== tuning[EXPERIMENT_KEYS[i]]) return false;
  }
  return true;
}

export function isAutopilot(tuning: LabTuning): boolean {
  return tuning.control === 1;
}

/** Whole ticks from one step to the next, whatever fraction a file gives. */
export function intervalOf(tuning: LabTuning): number {
  return Math.round(tuning.stepTicks);
}
