import type { Vehicle } from '../../../sim/mode.ts';
import type { Parameter, Parameters, Tuning } from '../../../sim/tuning.ts';
import { agilityOf } from '../../../sim/two-axle/agility.ts';
import { type Chassis, TYRES } from '../../../sim/two-axle/chassis.ts';
import { driveTwoAxle } from '../../../sim/two-axle/motion.ts';
import { riggingOf } from '../../../sim/two-axle/rigging.ts';

type Range = Omit<Parameter, 'default'>;

const AID = { unit: '', min: 0, max: 1, step: 1, options: ['Off', 'On'], isLegal: true };

/** In the panel's order. A car has those for which it gives a stock value. */
const RANGES: Record<string, Range> = {
  tyres: {
    label: 'Tyres',
    unit: '',
    help: 'Slick for tarmac, studded for ice.',
    min: 0,
    max: TYRES.length - 1,
    step: 1,
    options: TYRES.map(({ name }) => name),
    isLegal: true,
  },
  wing: {
    label: 'Wing',
    unit: '',
    help: 'Grip in fast bends, for top speed.',
    min: 0,
    max: 1,
    step: 0.01,
    isLegal: true,
  },
  gearing: {
    label: 'Gearing',
    unit: '× speed',
    help: 'Short pulls harder; long runs faster.',
    min: 0.7,
    max: 1.3,
    step: 0.01,
    isLegal: true,
  },
  balance: {
    label: 'Balance',
    unit: '',
    help: 'Low holds the tail; high turns the nose.',
    min: -1,
    max: 1,
    step: 0.02,
    isLegal: true,
  },
  brakeBias: {
    label: 'Brake bias',
    unit: '× front',
    help: 'The more grip, the further forward.',
    min: 0.2,
    max: 0.95,
    step: 0.01,
    isLegal: true,
  },
  driveSplit: {
    label: 'Drive split',
    unit: '× front',
    help: 'Front pulls straight; rear steers better.',
    min: 0.1,
    max: 0.7,
    step: 0.01,
    isLegal: true,
  },
  steeringAid: { ...AID, label: 'Steering aid', help: 'Counter-steers, and holds a slide.' },
  pedalAid: { ...AID, label: 'Pedal aid', help: 'Keeps wheels from spinning or locking.' },
  power: {
    label: 'Power',
    unit: '× stock',
    help: 'Sandbox: off the car’s board.',
    min: 0.25,
    max: 3,
    step: 0.01,
  },
  grip: {
    label: 'Grip',
    unit: '× stock',
    help: 'Sandbox: off the car’s board.',
    min: 0.25,
    max: 2,
    step: 0.01,
  },
};

function twoAxleCar(id: string, title: string, chassis: Chassis, setup: Tuning): Vehicle {
  const stock: Tuning = { ...setup, steeringAid: 1, pedalAid: 1, power: 1, grip: 1 };
  const parameters: Parameters = Object.fromEntries(
    Object.entries(RANGES)
      .filter(([key]) => key in stock)
      .map(([key, range]) => [key, { ...range, default: stock[key] }]),
  );
  return {
    id,
    title,
    parameters,
    presets: {},
    chassis,
    agility: (tuning) => agilityOf(riggingOf(chassis, tuning)),
    motion: (world, index, command) => driveTwoAxle(world, index, command, chassis),
  };
}

/** Slippery and on stiff tyres, so that lifting hardly slows it, and frail, so that only the brake will do. */
export const gt = twoAxleCar(
  'gt',
  'GT',
  {
    grip: 290,
    looseGrip: 1,
    looseDrag: 1.3,
    softness: 0.35,
    thrustFade: 0.45,
    thrust: 240,
    topSpeed: 540,
    brakes: 310,
    frontWeight: 0.44,
    loadTransfer: 0.17,
    downforce: 0.35,
    bodyDrag: 6,
    wingDrag: 38,
    frailty: 10,
    turningRadius: 30,
    lock: 0.65,
    tarmacSlide: 0,
    looseSlide: 0,
    handbrakeSlide: 0.6,
  },
  { tyres: 0, wing: 0.7, gearing: 0.95, balance: -0.3, brakeBias: 0.62 },
);

export const rally = twoAxleCar(
  'rally',
  'Rally',
  {
    grip: 280,
    looseGrip: 1.19,
    looseDrag: 0.8,
    softness: 1,
    thrustFade: 0.4,
    thrust: 205,
    topSpeed: 440,
    brakes: 295,
    frontWeight: 0.52,
    loadTransfer: 0.15,
    downforce: 0.45,
    bodyDrag: 52,
    wingDrag: 42,
    frailty: 0,
    turningRadius: 38,
    lock: 0.95,
    tarmacSlide: 0,
    looseSlide: 0.46,
    handbrakeSlide: 0.97,
  },
  { tyres: 1, wing: 0.5, gearing: 1, balance: -0.3, brakeBias: 0.62, driveSplit: 0.4 },
);

export const drift = twoAxleCar(
  'drift',
  'Drift',
  {
    grip: 290,
    looseGrip: 1.05,
    looseDrag: 1.1,
    softness: 1,
    thrustFade: 0.4,
    thrust: 200,
    topSpeed: 420,
    brakes: 295,
    frontWeight: 0.48,
    loadTransfer: 0.14,
    downforce: 0.45,
    bodyDrag: 52,
    wingDrag: 42,
    frailty: 0,
    turningRadius: 22,
    lock: 1.1,
    tarmacSlide: 0.7,
    looseSlide: 0.7,
    handbrakeSlide: 0.8,
  },
  { tyres: 0, wing: 0.3, gearing: 1, balance: 0, brakeBias: 0.62 },
);
