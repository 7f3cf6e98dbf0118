import { effect, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { Scope } from './scope.ts';

export type Child = Node | string | false | undefined;

/** A function listens to the event that its key names; anything else is an attribute. */
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

/** Builds an element. Strings become text nodes, so users' text is never read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(
  label: string,
  click: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h('button', { type: 'button', click, ...attributes }, label);
}

/** Wraps a write to the page so that it is skipped while its value stays the same. */
export function onChange<T>(write: (value: T) => void): (value: T) => void {
  let written: T | symbol = Symbol();
  return (value) => {
    if (value === written) return;
    written = value;
    write(value);
  };
}

export function textWriter(element: Element): (text: string) => void {
  const node = element.appendChild(document.createTextNode(''));
  return onChange((text) => {
    node.data = text;
  });
}

export function required<E extends HTMLElement>(selector: string): E {
  const element = document.querySelector<E>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** A drop-down list that shows a signal and sets it, unless `choose` does. It follows for as long as `scope` lasts. */
export function select<T>(
  label: string,
  options: readonly (readonly [string, T])[],
  chosen: ReadonlySignal<T>,
  { choose, scope }: { choose?(value: T): void; scope?: Scope } = {},
): HTMLSelectElement {
  const element = h(
    'select',
    { 'aria-label': label },
    ...options.map(([name]) => h('option', {}, name)),
  );
  element.addEventListener('change', () => {
    const [, value] = options[element.selectedIndex];
    if (choose) choose(value);
    else (chosen as Signal<T>).value = value;
  });
  const stop = chosen.subscribe((value) => {
    element.selectedIndex = options.findIndex((option) => option[1] === value);
  });
  scope?.add(stop);
  return element;
}

/** A table with a row of heads. A row is an element, or the contents of its cells. */
export function table(
  attributes: Attributes,
  heads: string[],
  rows: (HTMLElement | Child[])[],
): HTMLElement {
  const body = rows.map((row) =>
    Array.isArray(row) ? h('tr', {}, ...row.map((cell) => h('td', {}, cell))) : row,
  );
  const head = h('tr', {}, ...heads.map((name) => h('th', {}, name)));
  return h('table', attributes, h('thead', {}, head), h('tbody', {}, ...body));
}

/** A button that shows whether it is on, for as long as `scope` lasts. */
export function toggleButton(
  label: string,
  isOn: () => boolean,
  click: () => void,
  scope?: Scope,
): HTMLElement {
  const element = button(label, click);
  const stop = effect(() => element.setAttribute('aria-pressed', String(isOn())));
  scope?.add(stop);
  return element;
}
