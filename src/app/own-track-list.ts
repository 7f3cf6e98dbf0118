import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Track } from '../sim/track.ts';

/** What the page knows of My tracks without their code, which fills it in once it has been fetched. */
export class OwnTrackList {
  readonly list = signal<readonly { id: string; name: string }[]>([]);
  /** The entry that each version of a track came from, or was kept as. */
  readonly ids = new WeakMap<Track, string>();
  /** From 0; −1 if the track being driven is not one of them. */
  readonly drivenPlace = computed(() => {
    const driven = this.ids.get(this.track.value);
    return this.list.value.findIndex(({ id }) => id === driven);
  });

  constructor(private readonly track: ReadonlySignal<Track>) {}
}
