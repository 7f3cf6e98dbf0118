import { computed, type Signal, signal } from '@preact/signals-core';
import { Refusal } from '../formats/refusal.ts';
import { type Draft, parseDraft, trackToJson } from '../formats/track-file.ts';
import type { Item, Sheet } from './edits.ts';

const UNDO_STEPS = 200;

/** The draft being edited, with its selection and its history. */
export class Workpiece {
  /** Without the gesture in progress: what is checked and saved. */
  readonly sheet: Signal<Sheet>;
  readonly draft = computed(() => this.sheet.value.draft);
  /** What the gesture in progress would make of it. */
  readonly preview = signal<Sheet | undefined>();
  readonly shown = computed(() => this.preview.value ?? this.sheet.value);
  readonly past = signal<Sheet[]>([]);
  readonly future = signal<Sheet[]>([]);

  constructor(draft: Draft) {
    this.sheet = signal({ draft, selection: [] });
  }

  select(selection: readonly Item[]): void {
    this.sheet.value = { draft: this.draft.peek(), selection };
  }

  /** One step to undo. A change that would pass a limit is not made, and its refusal is returned. */
  commit(next: Sheet): Refusal | undefined {
    this.preview.value = undefined;
    const now = this.sheet.peek();
    if (JSON.stringify(trackToJson(next.draft)) === JSON.stringify(trackToJson(now.draft))) {
      this.select(next.selection);
      return undefined;
    }
    try {
      this.sheet.value = { draft: parseDraft(trackToJson(next.draft)), selection: next.selection };
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
    this.past.value = [...this.past.peek(), now].slice(-UNDO_STEPS);
    this.future.value = [];
    return undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Signal<Sheet[]>, to: Signal<Sheet[]>): void {
    const target = from.peek().at(-1);
    if (!target) return;
    to.value = [...to.peek(), this.sheet.peek()];
    from.value = from.peek().slice(0, -1);
    this.sheet.value = target;
  }
}
