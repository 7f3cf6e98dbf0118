import { signal } from '@preact/signals-core';
import type { BufferGeometry } from 'three';
import type { Vehicle } from '../../sim/mode.ts';
import { buildCarBody } from '../parts/car-body.ts';

type Builders = Record<string, () => BufferGeometry>;

/** The first screen needs only Classic's body. */
const builders = signal<Builders | undefined>(undefined);
let fetching: Promise<void> | undefined;
const bodies = new Map<Vehicle, BufferGeometry>();

export function fetchBodies(): Promise<void> {
  fetching ??= import('./builders.ts').then(({ BUILDERS }) => {
    builders.value = BUILDERS;
  });
  return fetching;
}

/** A racing car's body, or none while it is being fetched. It follows a signal, so a caller can wait. */
export function bodyOf(vehicle: Vehicle): BufferGeometry | undefined {
  const build = vehicle.chassis ? builders.value?.[vehicle.id] : buildCarBody;
  if (!build) void fetchBodies();
  else if (!bodies.has(vehicle)) bodies.set(vehicle, build());
  return bodies.get(vehicle);
}
