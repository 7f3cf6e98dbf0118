import type { ReadonlySignal } from '@preact/signals-core';
import { parseJson } from '../formats/json.ts';
import { Refusal } from '../formats/refusal.ts';

const PREFIX = 'slipline.';

/**
 * Small choices that survive a reload. Each has its own entry, written only when it is changed, so
 * one bad entry or a second tab cannot cost the others.
 */
export class Settings {
  constructor(private readonly report: (problem: string) => void) {}

  read<T>(name: string, parse: (data: unknown) => T): T | undefined {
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

  /** Stores each later value of a signal. */
  keep(name: string, setting: ReadonlySignal<unknown>): void {
    let last = setting.peek();
    setting.subscribe((value) => {
      if (value !== last) this.write(name, value);
      last = value;
    });
  }

  write(name: string, value: unknown): void {
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(value));
    } catch {
      this.report('Storage is full or blocked, so settings last only until the page closes.');
    }
  }
}
