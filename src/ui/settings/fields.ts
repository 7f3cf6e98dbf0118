import type { Signal } from '@preact/signals-core';
import type { App } from '../../app/app.ts';
import { h, select } from '../kit/dom.ts';
import type { Scope } from '../kit/scope.ts';

/** A part of the Settings dialog. `NAME-section.ts` exports it as `section`. */
export interface Section {
  title: string;
  build(app: App, scope: Scope): HTMLElement[];
}

export function sliderField(
  label: string,
  value: Signal<number>,
  range: { min: number; max: number; step: number },
  scope: Scope,
): HTMLElement {
  const input = h('input', { type: 'range', ...range });
  const figure = h('span', { 'aria-hidden': 'true' });
  input.addEventListener('input', () => {
    value.value = input.valueAsNumber;
  });
  scope.effect(() => {
    input.valueAsNumber = value.value;
    figure.textContent = `${Math.round(100 * value.value)}%`;
  });
  return h('label', {}, h('span', {}, label), input, figure);
}

export function switchField(label: string, value: Signal<boolean>, scope: Scope): HTMLElement {
  const input = h('input', { type: 'checkbox' });
  input.addEventListener('change', () => {
    value.value = input.checked;
  });
  scope.effect(() => {
    input.checked = value.value;
  });
  return h('label', {}, h('span', {}, label), input);
}

export function choiceField<T>(
  label: string,
  options: readonly (readonly [string, T])[],
  value: Signal<T>,
  scope: Scope,
): HTMLElement {
  return h('label', {}, h('span', {}, label), select(label, options, value, { scope }));
}
