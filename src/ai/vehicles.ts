import type { Vehicle } from '../sim/mode.ts';

/** Whether the rivals and the lap search know how a vehicle handles. */
export function canDrive(vehicle: Vehicle): boolean {
  return vehicle.agility !== undefined;
}
