// For the HUD and the panel, which change too often or too directly for components.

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
