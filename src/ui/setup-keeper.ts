import { computed, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { fields, oneOf, parse } from '../formats/schema.ts';
import { parseTuning } from '../formats/tuning-file.ts';
import { MODES } from '../modes/index.ts';
import type { Game } from '../play/game.ts';
import { changedKeys, stockTuning, type Tuning } from '../sim/tuning.ts';
import type { Settings } from '../storage/settings.ts';

/** Of the two setups that a tuner swaps between, the one that is not on the car. */
export interface Spare {
  slot: 'A' | 'B';
  tuning: Tuning;
}

/** Milliseconds within which changes are one drag of a slider, and so one step to undo. */
const GESTURE_MS = 500;
const UNDO_STEPS = 100;

const spareSchema = fields({ slot: oneOf(['A', 'B']), tuning: v.unknown() });

/** Undo, and the A and B setups. */
export class SetupKeeper {
  readonly spare = computed(() => this.spares[this.game.mode.value.id].value);
  readonly canUndo = computed(() => this.history.value.length > 0);
  private readonly spares: Record<string, Signal<Spare>> = {};
  private readonly history = signal<Tuning[]>([]);
  private isOwnChange = false;

  constructor(
    private readonly game: Game,
    settings: Settings,
  ) {
    for (const { id, parameters } of MODES) {
      const initial: Spare = { slot: 'B', tuning: stockTuning(parameters) };
      this.spares[id] = settings.signal(`spare.${id}`, initial, (data) => {
        const { slot, tuning } = parse(spareSchema, data);
        return { slot, tuning: parseTuning(tuning, parameters) };
      });
    }
    this.followChanges();
  }

  undo(): void {
    const before = this.history.value.at(-1);
    this.history.value = this.history.value.slice(0, -1);
    if (before) this.tuneUnseen(before);
  }

  /** Returns the slot that is now on the car; none while the car is borrowed. */
  swap(): Spare['slot'] | undefined {
    const { game } = this;
    if (game.loan.value) return undefined;
    const { slot, tuning } = this.spare.value;
    this.spares[game.mode.value.id].value = {
      slot: slot === 'A' ? 'B' : 'A',
      tuning: game.tuning.value,
    };
    this.tuneUnseen(tuning);
    this.history.value = [];
    return slot;
  }

  setSpare(tuning: Tuning): void {
    this.spares[this.game.mode.value.id].value = { ...this.spare.value, tuning };
  }

  private tuneUnseen(tuning: Tuning): void {
    this.isOwnChange = true;
    this.game.tune(tuning);
    this.isOwnChange = false;
  }

  private followChanges(): void {
    const { game } = this;
    const current = computed(() => ({
      tuning: game.tuning.value,
      owner: game.loan.value ? 'loan' : game.mode.value.id,
    }));
    let last = { ...current.peek(), keys: '', at: -Infinity };
    current.subscribe(({ tuning, owner }) => {
      const keys = this.isOwnChange ? '' : changedKeys(last.tuning, tuning).join();
      const isSameDrag = keys === last.keys && performance.now() - last.at < GESTURE_MS;
      if (owner !== last.owner) this.history.value = [];
      else if (keys && !isSameDrag)
        this.history.value = [...this.history.peek(), last.tuning].slice(-UNDO_STEPS);
      last = { tuning, owner, keys, at: performance.now() };
    });
  }
}
