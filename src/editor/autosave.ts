import { type Signal, signal } from '@preact/signals-core';
import { drivableOf, type OwnTrack, trackOfDraft } from '../formats/own-track-file.ts';
import { Refusal } from '../formats/refusal.ts';
import type { Draft } from '../formats/track-file.ts';
import type { Shelved } from '../storage/shelf.ts';
import { trackShelf } from '../storage/shelves.ts';
import type { App } from '../ui/app.ts';
import { reportUnsaved } from '../ui/library/shelf-actions.ts';

/** Keeps a draft in My tracks, valid or not. A new one gets its place there with its first save. */
export class Autosave {
  readonly shelved: Signal<Shelved<OwnTrack> | undefined>;
  readonly status = signal('');
  private saved: Draft | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly app: App,
    shelved: Shelved<OwnTrack> | undefined,
    /** What stands for the last good version until there is one. */
    private readonly origin: Draft,
  ) {
    this.shelved = signal(shelved);
  }

  /** Resolves when this draft, and every one before it, has been dealt with. */
  save(draft: Draft): Promise<void> {
    if (draft !== this.saved) {
      this.status.value = 'Saving…';
      this.queue = this.queue.then(() => (draft === this.saved ? this.store(draft) : undefined));
    }
    this.saved = draft;
    return this.queue;
  }

  private async store(draft: Draft): Promise<void> {
    const before = this.shelved.peek();
    const isDrivable = !(trackOfDraft(draft) instanceof Refusal);
    const item = isDrivable
      ? draft
      : { ...draft, lastGood: drivableOf(before?.item ?? this.origin) };
    let shelved = { id: before?.id ?? trackShelf.newId(), item };
    let saving = await trackShelf.put(shelved, before?.item);
    if (saving === 'taken') {
      this.app.notices.warn('Another tab has changed this track, so your edits go on in a copy.');
      shelved = { id: trackShelf.newId(), item };
      saving = await trackShelf.put(shelved);
    }
    this.shelved.value = shelved;
    if (draft === this.saved) this.status.value = saving === 'stored' ? 'Saved' : 'Not saved';
    reportUnsaved(this.app, saving);
  }
}
