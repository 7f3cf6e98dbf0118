import type { Agility } from '../mode.ts';
import type { Rigging } from './rigging.ts';

/** On tarmac: it turns fastest on its tightest circle, at the speed that takes all of its grip. */
export function agilityOf({ chassis, footings, thrust }: Rigging): Agility {
  const { grip } = footings.tarmac;
  return { turnRate: Math.sqrt(grip / chassis.turningRadius), thrust: Math.min(thrust, grip) };
}
