import { effect, type Signal, untracked } from '@preact/signals';
import { render } from 'preact';
import { Bench, turnToEngineer } from '../ui/bench/bench.tsx';
import { keyName } from '../ui/hud/hints.ts';
import { setter } from '../ui/kit/controls.tsx';
import { h, required } from '../ui/kit/dom.ts';
import type { Parts } from './app.ts';
import { swapSetups } from './commands.ts';
import { putOnCar } from './setups.ts';

/** Opens the bench with the engineer at work on the current car and track. */
export function askEngineer(
  app: Parts<'race' | 'history' | 'dialogs'>,
  isOpen: Signal<boolean>,
): void {
  turnToEngineer(app);
  isOpen.value = true;
}

/** Puts the bench under the picture for as long as it is open. */
export function followBench(
  app: Parts<
    | 'race'
    | 'screens'
    | 'history'
    | 'devices'
    | 'dialogs'
    | 'notices'
    | 'frameHooks'
    | 'sharedLap'
    | 'benchLine'
  >,
  isOpen: Signal<boolean>,
): void {
  const { race, history, dialogs, frameHooks, sharedLap } = app;
  effect(() => {
    if (!isOpen.value) return undefined;
    const element = h('section', { id: 'bench', 'aria-label': 'Bench' });
    required('#stage').after(element);
    const bench = (
      <Bench
        {...{ race, history, dialogs, frameHooks, sharedLap }}
        showing={app.screens.showing}
        line={app.benchLine}
        keyName={(job) => keyName(app.devices, job)}
        swapSetups={() => swapSetups(app)}
        putOnCar={(setup) => putOnCar(app, setup)}
        close={() => setter(isOpen)(false)}
      />
    );
    untracked(() => render(bench, element));
    return () => {
      render(null, element);
      element.remove();
    };
  });
}
