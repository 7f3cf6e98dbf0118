import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { changedKeys, type Tuning } from '../sim/tuning.ts';
import type { Garage } from './garage.ts';

/** Of the two setups that a tuner swaps between, the one that is not on the car. */
export interface Spare {
  slot: 'A' | 'B';
  tuning: Tuning;
}

/** One step to undo. */
interface Step {
  before: Tuning;
  /** The edit that made it, if more of that edit may follow. */
  edit: symbol | undefined;
}

const UNDO_STEPS = 100;

/** Undo, and the A and B setups. */
export class TuningHistory {
  readonly spare = computed(() => this.spares[this.garage.vehicle.value.id].value);
  readonly canUndo = computed(() => this.history.value.length > 0);
  private readonly history = signal<Step[]>([]);
  private readonly current = computed(() => ({
    tuning: this.garage.tuning.value,
    owner: this.garage.isBorrowed.value ? 'borrowed' : this.garage.vehicle.value.id,
  }));
  /** The car as the history last saw it. */
  private seen: { tuning: Tuning; owner: string };

  constructor(
    private readonly garage: Garage,
    /** By the id of their vehicle. */
    private readonly spares: Record<string, Signal<Spare>>,
  ) {
    this.seen = this.current.peek();
    this.current.subscribe(() => this.record());
  }

  /**
   * Returns the way to tune for one drag or one visit to a field: all that goes through it is one
   * step, however long it takes. Any other change of tuning is a step of its own.
   */
  beginEdit(): (changes: Tuning) => void {
    const edit = Symbol();
    return (changes) =>
      batch(() => {
        this.garage.tune(changes);
        this.record(edit);
      });
  }

  undo(): void {
    const step = this.history.value.at(-1);
    this.history.value = this.history.value.slice(0, -1);
    if (step) this.unrecorded(() => this.garage.tune(step.before));
  }

  /** Returns the slot that is now on the car; none while the car is borrowed, or the other is not allowed. */
  swap(): Spare['slot'] | undefined {
    const { garage } = this;
    const { slot, tuning } = this.spare.value;
    if (garage.isBorrowed.value || !garage.accepts(tuning)) return undefined;
    this.spares[garage.vehicle.value.id].value = {
      slot: slot === 'A' ? 'B' : 'A',
      tuning: garage.tuning.value,
    };
    this.unrecorded(() => garage.tune(tuning));
    this.history.value = [];
    return slot;
  }

  setSpare(tuning: Tuning): void {
    this.spares[this.garage.vehicle.value.id].value = { ...this.spare.value, tuning };
  }

  /** Another tab's values may be from the middle of a drag, so undo stops short of them. */
  followOtherTab(refresh: () => void): void {
    const before = this.garage.tuning.peek();
    this.unrecorded(refresh);
    if (this.garage.tuning.peek() !== before) this.history.value = [];
  }

  private unrecorded(change: () => void): void {
    batch(() => {
      this.record();
      change();
      this.seen = this.current.peek();
    });
  }

  /** Makes a step of whatever has changed, or adds it to the step that the same edit began. */
  private record(edit?: symbol): void {
    const [from, to] = [this.seen, this.current.peek()];
    if (from === to) return;
    this.seen = to;
    const steps = [...this.history.peek()];
    const begun = edit && steps.at(-1)?.edit === edit ? steps.pop() : undefined;
    const before = begun?.before ?? from.tuning;
    // An edit that comes back to where it began leaves nothing to undo.
    if (changedKeys(before, to.tuning).length > 0) steps.push({ before, edit });
    this.history.value = from.owner === to.owner ? steps.slice(-UNDO_STEPS) : [];
  }
}
