import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { presentation as grip } from '../games/grip/presentation.ts';
import type { Showing } from '../race/showing.ts';
import { bodyOf } from '../render/two-axle/fetch.ts';
import type { Presentation } from '../ui/hud/presentation.ts';

const FILES = import.meta.glob<Presentation>(
  ['../games/*/*presentation.ts', '!../games/grip/presentation.ts'],
  {
    import: 'presentation',
  },
);

/** The page opens in the first, so that one comes with it. */
const loaded = signal<Record<string, Presentation>>({ grip });

/** Grip racing on a road, whose scenery the first screen does not need. */
const ROAD = 'road';

/** Follows a drive with its presentation, which is undefined while it or a car's body is being fetched. */
export function presentationOf(showing: () => Showing): ReadonlySignal<Presentation | undefined> {
  return computed(() => {
    const { world, drifts } = showing();
    const id = world.mode.id === 'grip' && world.course.track.layout ? ROAD : world.mode.id;
    const base = loadedAs(id, () => fetchPresentation(id));
    if (world.vehicles.some((vehicle) => vehicle.chassis && !bodyOf(vehicle))) return undefined;
    if (!base || !drifts) return base;
    return loadedAs(`${id} drift`, async () =>
      (await import('../games/grip/hud/drift-run.ts')).asDriftRun(base),
    );
  });
}

function loadedAs(id: string, load: () => Promise<Presentation>): Presentation | undefined {
  if (!loaded.value[id])
    load().then((presentation) => {
      if (!loaded.value[id]) loaded.value = { ...loaded.value, [id]: presentation };
    });
  return loaded.value[id];
}

function fetchPresentation(id: string): Promise<Presentation> {
  return FILES[`../games/${id === ROAD ? 'grip/road-' : `${id}/`}presentation.ts`]();
}
