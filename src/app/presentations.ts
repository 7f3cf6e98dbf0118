import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { presentation as grip } from '../games/grip/presentation.ts';
import type { Mode } from '../sim/mode.ts';
import type { Presentation } from '../ui/hud/presentation.ts';

const FILES = import.meta.glob<Presentation>(['../games/*/presentation.ts', '!../games/grip/*'], {
  import: 'presentation',
});

/** The page opens in the first, so that one comes with it. */
const loaded = signal<Record<string, Presentation>>({ grip });

/** Follows a mode with its presentation, which is undefined for as long as it is being fetched. */
export function presentationOf(mode: () => Mode): ReadonlySignal<Presentation | undefined> {
  return computed(() => {
    const { id } = mode();
    if (!loaded.value[id]) fetchPresentation(id);
    return loaded.value[id];
  });
}

async function fetchPresentation(id: string): Promise<void> {
  const presentation = await FILES[`../games/${id}/presentation.ts`]();
  if (!loaded.value[id]) loaded.value = { ...loaded.value, [id]: presentation };
}
