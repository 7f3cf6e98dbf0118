import { signal } from '@preact/signals-core';
import type { BufferGeometry } from 'three';
import type { Vehicle } from '../../sim/mode.ts';
import { buildCarBody } from '../parts/car-body.ts';

/** The bodies and smoke of GT, Rally and Drift, which the first screen does not need. */
export const twoAxleLook = signal<typeof import('./two-axle-look.ts') | undefined>(undefined);
const bodies = new Map<Vehicle, BufferGeometry>();
let fetching: Promise<void> | undefined;

export function fetchTwoAxleLook(): Promise<void> {
  fetching ??= import('./two-axle-look.ts').then((look) => {
    twoAxleLook.value = look;
  });
  return fetching;
}

/** A racing car's body, or none while it is being fetched. It follows a signal, so a caller can wait. */
export function bodyOf(vehicle: Vehicle): BufferGeometry | undefined {
  const build = vehicle.chassis ? twoAxleLook.value?.BUILDERS[vehicle.id] : buildCarBody;
  if (!build) void fetchTwoAxleLook();
  else if (!bodies.has(vehicle)) bodies.set(vehicle, build());
  return bodies.get(vehicle);
}
