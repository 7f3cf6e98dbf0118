import { classic } from '../games/grip/rules/classic.ts';
import type { Vehicle } from '../sim/mode.ts';

/** Whether the rivals and the lap search know how a vehicle handles. */
export function canDrive(vehicle: Vehicle): boolean {
  return vehicle === classic;
}
