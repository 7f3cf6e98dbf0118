import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { drivableOf, finishedTrack, withLastGood } from '../../authoring/own-track.ts';
import type { OwnTrack } from '../../formats/own-track-file.ts';
import type { Draft } from '../../formats/track-file.ts';
import type { Track } from '../../sim/track.ts';
import { type Collection, type Entry, newId } from '../../storage/collection.ts';
import type { TrackDocument } from './track-document.ts';

const STATUS = { saved: 'Saved', saving: 'Saving…', 'not saved': 'Not saved' };

/**
 * Keeps a document and its entry in My tracks the same, whichever of them changes. A new draft gets
 * its entry with its first change, and so does one whose entry has been deleted.
 */
export class Autosave {
  readonly entry = computed(() => this.tracks.find(this.id.value));
  readonly status = computed(() => {
    const entry = this.entry.value;
    return entry ? STATUS[entry.state] : this.id.value ? 'Deleted; an edit brings it back' : '';
  });
  readonly stop: () => void;
  private readonly id = signal<string | undefined>();
  /** The last version that both had, as each of them has it. */
  private agreed: { draft: Draft; item?: OwnTrack };
  private lastGood: Track | undefined;

  constructor(
    private readonly document: TrackDocument,
    private readonly tracks: Collection<OwnTrack>,
    entry?: Entry<OwnTrack>,
  ) {
    this.id.value = entry?.id;
    this.agreed = { draft: document.latest.peek(), item: entry?.item };
    this.lastGood = drivableOf(entry?.item ?? document.draft.peek());
    this.stop = effect(() => {
      const [draft, latest] = [document.draft.value, document.latest.value];
      const entries = tracks.entries.value;
      // Not `latest`: half of a number is no version to come back to.
      this.lastGood = finishedTrack(draft) ?? this.lastGood;
      untracked(() =>
        batch(() => (latest === this.agreed.draft ? this.follow(entries) : this.save(latest))),
      );
    });
  }

  private save(draft: Draft): void {
    const item = withLastGood(draft, this.lastGood);
    this.agreed = { draft, item };
    this.id.value ??= newId();
    this.tracks.save(this.id.value, item);
  }

  private follow(entries: readonly Entry<OwnTrack>[]): void {
    // A save that another tab got ahead of has moved to an entry of its own.
    this.id.value = entries.find(({ item }) => item === this.agreed.item)?.id ?? this.id.value;
    const item = this.entry.value?.item;
    if (!item || item === this.agreed.item) return;
    this.document.replace(item);
    this.agreed = { draft: this.document.latest.value, item };
    this.lastGood = drivableOf(item);
  }
}
