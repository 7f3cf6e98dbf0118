import type { Handling } from '../../sim/handling.ts';
import type { Vehicle } from '../../sim/mode.ts';
import type { Tuning } from '../../sim/tuning.ts';
import { riggingOf } from '../../sim/two-axle/rigging.ts';
import { ClassicDynamics } from './classic.ts';
import type { Dynamics } from './dynamics.ts';
import { TwoAxleDynamics } from './two-axle.ts';

const known = new WeakMap<Tuning, { vehicle: Vehicle; dynamics: Dynamics }>();

/** For a vehicle that `canDrive`. Made once for each tuning, which must not be edited afterwards. */
export function dynamicsOf(vehicle: Vehicle, tuning: Tuning): Dynamics {
  const last = known.get(tuning);
  if (last?.vehicle === vehicle) return last.dynamics;
  const dynamics = vehicle.chassis
    ? new TwoAxleDynamics(riggingOf(vehicle.chassis, tuning))
    : new ClassicDynamics(tuning as Handling);
  known.set(tuning, { vehicle, dynamics });
  return dynamics;
}
