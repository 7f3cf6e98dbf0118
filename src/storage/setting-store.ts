import { batch, type Signal, signal } from '@preact/signals-core';
import { InputError } from '../formats/input-error.ts';
import { isObject } from '../formats/schema.ts';

const PREFIX = 'slipline.';

export interface Declaration<T> {
  /** In the store and in backups. */
  name: string;
  /** What the player knows it as. */
  label: string;
  initial: T;
  parse(data: unknown): T;
  /** A value for this visit only, whatever other tabs choose. */
  override?: T;
  /** It is part of the car, which must not change in mid-drive. */
  isOnCar?: boolean;
}

/** One small choice that survives a reload, in a localStorage entry of its own. */
class StoredValue<T> {
  readonly signal: Signal<T>;
  /** The entry's text when this page last read or wrote it. */
  private seen: string | null = null;
  /** The value that needs no writing. */
  private settled: T;

  constructor(
    readonly declaration: Declaration<T>,
    private readonly report: (problem: string) => void,
  ) {
    const { override, initial } = declaration;
    this.settled = override ?? this.readIfChanged() ?? initial;
    this.signal = signal(this.settled);
    this.signal.subscribe((value) => {
      if (value !== this.settled) this.write(value);
      this.settled = value;
    });
  }

  get isDefault(): boolean {
    return JSON.stringify(this.signal.peek()) === JSON.stringify(this.declaration.initial);
  }

  refresh(): void {
    const stored = this.readIfChanged();
    if (stored === undefined || JSON.stringify(stored) === JSON.stringify(this.settled)) return;
    this.settled = stored;
    this.signal.value = stored;
  }

  private readIfChanged(): T | undefined {
    try {
      const text = localStorage.getItem(PREFIX + this.declaration.name);
      if (text === this.seen) return undefined;
      this.seen = text;
      return text === null ? this.declaration.initial : this.declaration.parse(JSON.parse(text));
    } catch (error) {
      this.report(
        error instanceof InputError || error instanceof SyntaxError
          ? `The saved setting “${this.declaration.name}” is damaged and was not used: ${error.message}`
          : 'This browser blocks storage, so settings last only until the page closes.',
      );
      return undefined;
    }
  }

  private write(value: T): void {
    const merged = withChanges(this.readIfChanged(), this.settled, value);
    try {
      localStorage.setItem(PREFIX + this.declaration.name, JSON.stringify(merged));
      // Another tab's part of what was stored is left for `refresh` to find.
      this.seen = JSON.stringify(value);
    } catch {
      this.report('Storage is full or blocked, so settings last only until the page closes.');
    }
  }
}

/** The new value, keeping whatever another tab has stored in the fields that this change left alone. */
function withChanges(theirs: unknown, before: unknown, value: unknown): unknown {
  if (!isObject(theirs) || !isObject(before) || !isObject(value)) return value;
  const isUntouched = (key: string): boolean => key in theirs && value[key] === before[key];
  return Object.fromEntries(
    Object.keys(value).map((key) => [key, (isUntouched(key) ? theirs : value)[key]]),
  );
}

/** Each setting is written only when it is changed, so one bad entry cannot cost the others. */
export class SettingStore {
  private readonly values = new Map<string, StoredValue<unknown>>();

  constructor(private readonly report: (problem: string) => void) {}

  /** Adds a setting, as a signal that is stored whenever it changes. */
  declare<T>(declaration: Declaration<T>): Signal<T> {
    const value = new StoredValue(declaration, this.report);
    this.values.set(declaration.name, value as StoredValue<unknown>);
    return value.signal;
  }

  /** Takes up what other tabs have stored, but for the car while it is being driven. */
  refresh(isDriving = false): void {
    batch(() => {
      for (const value of this.values.values()) {
        const { override, isOnCar } = value.declaration;
        if (override === undefined && !(isOnCar && isDriving)) value.refresh();
      }
    });
  }

  /** The settings that differ from their defaults. */
  export(): Record<string, unknown> {
    const changed = [...this.values].filter(([, value]) => !value.isDefault);
    return Object.fromEntries(changed.map(([name, value]) => [name, value.signal.peek()]));
  }

  /** Takes a backup's value only where the player has made no choice here. If so, gives its label. */
  merge(name: string, data: unknown): string | undefined {
    const value = this.values.get(name);
    if (!value?.isDefault) return undefined;
    value.signal.value = value.declaration.parse(data);
    return value.isDefault ? undefined : value.declaration.label;
  }
}
