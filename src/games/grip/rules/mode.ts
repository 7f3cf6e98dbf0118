import { collideCars } from '../../../sim/car-contact.ts';
import { passGates } from '../../../sim/gates.ts';
import type { Mode } from '../../../sim/mode.ts';
import { moveTwoAxle } from '../../../sim/two-axle/motion.ts';
import { slideAmongWalls, type WallResponse } from '../../../sim/wall-contact.ts';
import { classic } from './classic.ts';
import { drift, gt, rally } from './two-axle-cars.ts';

/** The share of their closing speed with which two cars part. */
const CAR_BOUNCE = 0.3;

/** Grip racing: slip-angle handling among solid walls, lapping through gates. */
export const grip: Mode = {
  id: 'grip',
  title: 'Grip racing',
  vehicles: [classic, gt, rally, drift],
  players: 4,
  lapsAnyTrack: true,

  begin: (state) => state,

  boundary(world, index) {
    if (world.state.cars[index].heldTicks > 0) return;
    const { chassis } = world.vehicles[index];
    if (chassis) moveTwoAxle(world, index, chassis);
    else slideAmongWalls(world, index, world.tunings[index] as WallResponse);
  },

  rules(world) {
    if (world.state.cars.length > 1 && !world.passThrough) collideCars(world, CAR_BOUNCE);
    for (let index = 0; index < world.state.cars.length; index++) passGates(world, index);
  },
};
