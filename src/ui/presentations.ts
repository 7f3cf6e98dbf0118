import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Mode } from '../sim/mode.ts';
import { presentation as grip } from './modes/grip.ts';
import type { Presentation } from './presentation.ts';

const FILES = import.meta.glob<Presentation>(['./modes/*.ts', '!./modes/grip.ts'], {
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
  const presentation = await FILES[`./modes/${id}.ts`]();
  if (!loaded.value[id]) loaded.value = { ...loaded.value, [id]: presentation };
}
