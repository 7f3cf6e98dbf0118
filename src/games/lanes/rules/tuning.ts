import type { Parameters, Tuning } from '../../../sim/tuning.ts';

type Key = 'startSpeed' | 'topSpeed' | 'pickUp' | 'room' | 'density';

export type LanesTuning = Tuning<Key>;

export const parameters: Parameters<Key> = {
  startSpeed: {
    label: 'Start speed',
    unit: 'km/h',
    help: 'Traffic does 70.',
    default: 150,
    min: 120,
    max: 200,
    step: 5,
  },
  topSpeed: {
    label: 'Top speed',
    unit: 'km/h',
    help: 'Where the car stops gaining.',
    default: 320,
    min: 200,
    max: 400,
    step: 5,
  },
  pickUp: {
    label: 'Pick-up',
    unit: 'km/h/s',
    help: 'Speed gained each second.',
    default: 2.5,
    min: 0,
    max: 20,
    step: 0.5,
  },
  room: {
    label: 'Room',
    unit: 's',
    help: 'Spare time in each gap, at first.',
    default: 0.8,
    min: 0,
    max: 2,
    step: 0.05,
  },
  density: {
    label: 'Density',
    unit: '',
    help: 'How often two lanes are blocked.',
    default: 0.6,
    min: 0,
    max: 1,
    step: 0.05,
  },
};
