import { effect } from '@preact/signals-core';

/** Collects what must be undone when a part of the page goes away. */
export class Scope {
  private readonly cleanups: (() => void)[] = [];

  add(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  effect(run: Parameters<typeof effect>[0]): void {
    this.add(effect(run));
  }

  end(): void {
    for (const cleanup of this.cleanups.splice(0).reverse()) cleanup();
  }
}
