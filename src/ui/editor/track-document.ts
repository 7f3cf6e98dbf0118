import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { InputError } from '../../formats/input-error.ts';
import { type Draft, draftOf, parseDraft, trackToJson } from '../../formats/track-file.ts';
import type { DraftState } from './edits.ts';
import type { Item } from './items.ts';

const UNDO_STEPS = 200;

function isSameDraft(a: Draft, b: Draft): boolean {
  return JSON.stringify(trackToJson(a)) === JSON.stringify(trackToJson(b));
}

/** The draft being edited, with its selection and its history. */
export class TrackDocument {
  /** Without the gesture in progress: what is checked. */
  readonly state: Signal<DraftState>;
  readonly draft = computed(() => this.state.value.draft);
  /** What the gesture in progress would make of it. */
  readonly preview = signal<DraftState | undefined>();
  readonly shown = computed(() => this.preview.value ?? this.state.value);
  private readonly typed = signal<DraftState | undefined>();
  /** With what is being typed: what is saved. */
  readonly latest = computed(() => this.typed.value?.draft ?? this.draft.value);
  readonly past = signal<DraftState[]>([]);
  readonly future = signal<DraftState[]>([]);

  constructor(draft: Draft) {
    this.state = signal({ draft: draftOf(draft), selection: [] });
  }

  select(selection: readonly Item[]): void {
    this.state.value = { ...this.state.peek(), selection };
  }

  /** One step to undo. A change that would pass a limit is not made, and its refusal is returned. */
  commit(next: DraftState): InputError | undefined {
    const now = this.state.peek();
    const draft = this.checked(next.draft);
    batch(() => {
      this.preview.value = this.typed.value = undefined;
      if (draft instanceof InputError) return;
      this.state.value = { ...next, draft, origin: next.origin ?? now.origin };
      if (draft === now.draft) return;
      this.past.value = [...this.past.peek(), now].slice(-UNDO_STEPS);
      this.future.value = [];
    });
    return draft instanceof InputError ? draft : undefined;
  }

  refusalOf(draft: Draft): InputError | undefined {
    const checked = this.checked(draft);
    return checked instanceof InputError ? checked : undefined;
  }

  /** Notes what a field that is still being typed in would make of the draft. */
  type(next: DraftState): void {
    const draft = this.checked(next.draft);
    this.typed.value =
      draft instanceof InputError ? undefined : { selection: next.selection, draft };
  }

  commitTyped(): void {
    const typed = this.typed.peek();
    if (typed) this.commit(typed);
  }

  /**
   * Takes up a version from elsewhere. A new name goes through the whole history. Any other change
   * ends the history, since undoing past it would throw that work away.
   */
  replace(draft: Draft): void {
    const now = this.state.peek();
    const isRenamed = isSameDraft({ ...now.draft, name: draft.name }, draft);
    const carried = (states: DraftState[]): DraftState[] =>
      isRenamed
        ? states.map((state) => ({ ...state, draft: { ...state.draft, name: draft.name } }))
        : [];
    batch(() => {
      this.preview.value = this.typed.value = undefined;
      if (isSameDraft(now.draft, draft)) return;
      this.past.value = carried(this.past.peek());
      this.future.value = carried(this.future.peek());
      this.state.value = {
        origin: now.origin,
        draft: draftOf(draft),
        selection: isRenamed ? now.selection : [],
      };
    });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** The current draft itself, if this one is no different. */
  private checked(draft: Draft): Draft | InputError {
    if (isSameDraft(draft, this.draft.peek())) return this.draft.peek();
    try {
      const parsed = parseDraft(trackToJson(draft));
      // Roads are laid once for each array of them.
      return parsed.roads ? { ...parsed, roads: draft.roads } : parsed;
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  private travel(from: Signal<DraftState[]>, to: Signal<DraftState[]>): void {
    const target = from.peek().at(-1);
    if (!target) return;
    to.value = [...to.peek(), this.state.peek()];
    from.value = from.peek().slice(0, -1);
    this.state.value = target;
  }
}
