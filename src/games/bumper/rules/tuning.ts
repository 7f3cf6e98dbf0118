import type { Parameters, Tuning } from '../../../sim/tuning.ts';

export type BumperTuning = Tuning<
  'thrust' | 'friction' | 'steerRate' | 'knockback' | 'dash' | 'dashCooldown' | 'hardHit'
>;

export const parameters: Parameters<keyof BumperTuning> = {
  thrust: {
    label: 'Thrust',
    unit: 'u/s²',
    help: 'Acceleration at full throttle.',
    default: 480,
    min: 100,
    max: 2000,
    step: 10,
  },
  friction: {
    label: 'Friction',
    unit: 'kept',
    help: 'The share of speed left after 1/60 s.',
    default: 0.955,
    min: 0.85,
    max: 0.99,
    step: 0.001,
  },
  steerRate: {
    label: 'Steering',
    unit: 'rad/s',
    help: 'How fast the nose turns at full lock.',
    default: 3.6,
    min: 1,
    max: 8,
    step: 0.1,
  },
  knockback: {
    label: 'Knockback',
    unit: 'u/s',
    help: 'How fast a hit throws a car back.',
    default: 140,
    min: 0,
    max: 500,
    step: 5,
  },
  dash: {
    label: 'Dash',
    unit: 'u/s',
    help: 'The speed that a dash adds.',
    default: 220,
    min: 0,
    max: 600,
    step: 5,
  },
  dashCooldown: {
    label: 'Cool-down',
    unit: 's',
    help: 'The wait between dashes.',
    default: 2,
    min: 0.25,
    max: 6,
    step: 0.25,
  },
  hardHit: {
    label: 'Hard hit',
    unit: 'u/s',
    help: 'The impact at which a bump hurts.',
    default: 140,
    min: 20,
    max: 600,
    step: 5,
  },
};
