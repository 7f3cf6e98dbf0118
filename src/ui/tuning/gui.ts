import { effect, type Signal, untracked } from '@preact/signals-core';
import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';

/** Nothing for a tick box, or the options of a list. */
type Shape = [] | [object];

/** A lil-gui control whose value lives in signals: it reads through `get` and follows its changes. */
export function bind<T>(
  gui: GUI,
  label: string,
  get: () => T,
  set: (value: T) => void,
  ...shape: Shape
): Controller {
  const model = Object.defineProperty({} as { value: T }, 'value', { get, set });
  const controller = untracked(() => gui.add(model, 'value', ...(shape as [])).name(label));
  whileShown(controller, () => controller.updateDisplay());
  return controller;
}

export function bindSignal<T>(
  gui: GUI,
  label: string,
  signal: Signal<T>,
  ...shape: Shape
): Controller {
  const set = (value: T): void => {
    signal.value = value;
  };
  return bind(gui, label, () => signal.value, set, ...shape);
}

/** An effect that ends when its control is destroyed. */
export function whileShown(controller: Controller, run: () => void): void {
  const stop = effect(() => {
    run();
  });
  const destroy = controller.destroy.bind(controller);
  controller.destroy = () => {
    stop();
    destroy();
  };
}
