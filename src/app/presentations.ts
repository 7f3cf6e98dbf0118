import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { presentation as grip } from '../games/grip/presentation.ts';
import type { World } from '../sim/world.ts';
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

/** Follows a world with its presentation, which is undefined for as long as it is being fetched. */
export function presentationOf(world: () => World): ReadonlySignal<Presentation | undefined> {
  return computed(() => {
    const { mode, course } = world();
    const id = mode.id === 'grip' && course.track.layout ? ROAD : mode.id;
    if (!loaded.value[id]) fetchPresentation(id);
    return loaded.value[id];
  });
}

async function fetchPresentation(id: string): Promise<void> {
  const presentation =
    await FILES[`../games/${id === ROAD ? 'grip/road-' : `${id}/`}presentation.ts`]();
  if (!loaded.value[id]) loaded.value = { ...loaded.value, [id]: presentation };
}
