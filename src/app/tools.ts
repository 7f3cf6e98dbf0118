import { effect, type Signal, signal } from '@preact/signals-core';
import type { App } from './app.ts';

/** Opens and closes the bench, whose code is fetched on first use. */
export function benchSwitch(app: App): Signal<boolean> {
  const isOpen = signal(false);
  let close: (() => void) | undefined;
  const leave = (): void => {
    isOpen.value = false;
  };
  isOpen.subscribe(async (opens) => {
    const bench = opens ? await import('../ui/bench/bench.ts') : undefined;
    close?.();
    close = isOpen.value ? bench?.openBench(app, leave) : undefined;
  });
  return isOpen;
}

/** Medals and the racing line need the lap search, which is fetched only once either is wanted. */
export function coachWhenWanted(app: App): void {
  effect(() => {
    const isWanted = app.showsLine.value || app.game.choice.value.play === 'trial';
    if (isWanted) import('../ui/search/coach.ts').then(({ startCoach }) => startCoach(app));
  });
}
