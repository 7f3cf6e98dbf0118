import { type Signal, signal } from '@preact/signals-core';
import { parseJson } from '../formats/json.ts';
import { Refusal, within } from '../formats/refusal.ts';
import { isObject } from '../formats/schema.ts';

const PREFIX = 'slipline.';

interface Kept {
  setting: Signal<unknown>;
  parse(data: unknown): unknown;
  isDefault(): boolean;
}

/**
 * Small choices that survive a reload. Each has its own entry, written only when it is changed, so
 * one bad entry or a second tab cannot cost the others.
 */
export class Settings {
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly report: (problem: string) => void) {}

  /**
   * A signal that is stored whenever it changes; the same one each time that its name is asked for.
   * An `override` holds for this visit only.
   */
  signal<T>(name: string, initial: T, parse: (data: unknown) => T, override?: T): Signal<T> {
    const known = this.kept.get(name);
    if (known) return known.setting as Signal<T>;
    const setting = signal(override ?? this.read(name, parse) ?? initial);
    const isDefault = (): boolean => JSON.stringify(setting.peek()) === JSON.stringify(initial);
    this.kept.set(name, { setting, parse, isDefault });
    let last = setting.peek();
    setting.subscribe((value) => {
      if (value !== last) this.write(name, value, last, parse);
      last = value;
    });
    return setting;
  }

  /** The settings that differ from their defaults. */
  export(): Record<string, unknown> {
    const changed = [...this.kept].filter(([, kept]) => !kept.isDefault());
    return Object.fromEntries(changed.map(([name, { setting }]) => [name, setting.peek()]));
  }

  /** Takes a backup's value only where the player has made no choice here. True if it did. */
  merge(name: string, data: unknown): boolean {
    const kept = this.kept.get(name);
    if (!kept?.isDefault()) return false;
    kept.setting.value = within(`settings.${name}`, () => kept.parse(data));
    return true;
  }

  private read<T>(name: string, parse: (data: unknown) => T): T | undefined {
    try {
      const text = localStorage.getItem(PREFIX + name);
      return text === null ? undefined : parse(parseJson(text));
    } catch (error) {
      this.report(
        error instanceof Refusal
          ? `The saved setting “${name}” is damaged and was not used: ${error.message}`
          : 'This browser blocks storage, so settings last only until the page closes.',
      );
      return undefined;
    }
  }

  private write(name: string, value: unknown, before: unknown, parse: Kept['parse']): void {
    try {
      const merged = withChanges(localStorage.getItem(PREFIX + name), before, value, parse);
      localStorage.setItem(PREFIX + name, JSON.stringify(merged));
    } catch {
      this.report('Storage is full or blocked, so settings last only until the page closes.');
    }
  }
}

/** The new value, keeping whatever another tab has stored in the fields that this change left alone. */
function withChanges(
  stored: string | null,
  before: unknown,
  value: unknown,
  parse: Kept['parse'],
): unknown {
  if (stored === null || !isObject(before) || !isObject(value)) return value;
  try {
    const theirs = parse(parseJson(stored)) as Record<string, unknown>;
    const isUntouched = (key: string): boolean => key in theirs && value[key] === before[key];
    return Object.fromEntries(
      Object.keys(value).map((key) => [key, (isUntouched(key) ? theirs : value)[key]]),
    );
  } catch (error) {
    if (error instanceof Refusal) return value;
    throw error;
  }
}
