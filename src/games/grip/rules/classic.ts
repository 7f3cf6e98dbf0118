import presets from '../../../../assets/presets/grip.json';
import { type Handling, handle } from '../../../sim/handling.ts';
import type { Vehicle } from '../../../sim/mode.ts';
import { holdForRecovery } from '../../../sim/recover.ts';
import type { Parameters } from '../../../sim/tuning.ts';
import type { WallResponse } from '../../../sim/wall-contact.ts';
import type { State } from '../../../sim/world.ts';

type GripTuning = Handling & WallResponse;

const parameters: Parameters<keyof GripTuning> = {
  engine: {
    label: 'Engine',
    unit: 'u/s²',
    help: 'Acceleration at full throttle.',
    default: 220,
    min: 20,
    max: 1500,
    step: 1,
  },
  brakeRatio: {
    label: 'Brakes',
    unit: '× engine',
    help: 'Strength of braking and of reverse.',
    default: 0.5,
    min: 0,
    max: 3,
    step: 0.01,
  },
  steerRate: {
    label: 'Steering',
    unit: 'rad/s',
    help: 'How fast the nose turns at full lock.',
    default: 2.5,
    min: 0.5,
    max: 8,
    step: 0.01,
  },
  gripRate: {
    label: 'Grip',
    unit: '1/s',
    help: 'How fast the tyres end a slide.',
    default: 5,
    min: 0.5,
    max: 20,
    step: 0.05,
  },
  gripFloor: {
    label: 'Grip floor',
    unit: '× grip',
    help: 'The grip left in the deepest slide.',
    default: 0.7,
    min: 0,
    max: 1,
    step: 0.01,
  },
  slipFalloff: {
    label: 'Slip falloff',
    unit: '1/rad',
    help: 'Grip lost as the slip angle grows.',
    default: 0.5,
    min: 0,
    max: 3,
    step: 0.01,
  },
  drag: {
    label: 'Drag',
    unit: '1/s',
    help: 'Speed lost to the air; sets top speed.',
    default: 0.4,
    min: 0,
    max: 3,
    step: 0.01,
  },
  wallBounce: {
    label: 'Wall bounce',
    unit: '× impact',
    help: 'Speed that a wall gives back.',
    default: 0,
    min: 0,
    max: 1,
    step: 0.01,
  },
  wallFriction: {
    label: 'Wall friction',
    unit: '× impact',
    help: 'Speed lost along a wall in a hit.',
    default: 0.3,
    min: 0,
    max: 2,
    step: 0.01,
  },
};

/** The first car: one slip angle, and a nose that turns at a fixed rate. */
export const classic: Vehicle<State, GripTuning> = {
  id: 'classic',
  title: 'Classic',
  parameters,
  presets,
  presetLabel: 'Tyres',
  agility: ({ steerRate, engine }) => ({ turnRate: steerRate, thrust: engine }),

  motion(world, index, command) {
    if (holdForRecovery(world, index, command)) return;
    const car = world.state.cars[index];
    handle(car, command, world.tunings[index], world.course.surfaces.under(car));
  },
};
