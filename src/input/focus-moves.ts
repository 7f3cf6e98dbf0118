// What Tab and the arrow keys do for a keyboard, for a device that sends no keys.

const FOCUSABLE = 'button, select, input, summary, a[href]';
const ADJUSTABLE = 'select, input[type=range], input[type=number], .lil-number input';
/** Pixels added to the distance of a control that is out of the focus's row or list. */
const DETOUR = 10_000;
/** The most presses from one end of a slider to the other. */
const SLIDER_STOPS = 100;

/** The dialog or menu that has the page to itself, if any. */
export function topLayer(): HTMLElement | null {
  return document.querySelector(':modal, :popover-open');
}

function reachable(): HTMLElement[] {
  return [...(topLayer() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) =>
      !element.matches(':disabled, [tabindex="-1"], [inert] *, .lil-closed > .lil-children *') &&
      element.checkVisibility({ visibilityProperty: true }),
  );
}

export function focused(): HTMLElement | undefined {
  return reachable().find((element) => element === document.activeElement);
}

export function focusFirst(): void {
  const all = reachable();
  (
    all.find((element) => element.matches('.card .primary, .replay-bar .primary')) ?? all[0]
  )?.focus();
}

function gap(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, otherFrom - to, from - otherTo);
}

/** Moves the focus to the nearest control in a direction; y is down. */
export function moveFocus(x: number, y: number): void {
  const current = focused();
  if (!current) {
    focusFirst();
    return;
  }
  const from = current.getBoundingClientRect();
  const costOf = (element: HTMLElement): number => {
    const to = element.getBoundingClientRect();
    const across = gap(from.left, from.right, to.left, to.right);
    const down = gap(from.top, from.bottom, to.top, to.bottom);
    const ahead = x
      ? x * ((to.left + to.right) / 2 - (x > 0 ? from.right : from.left))
      : y * ((to.top + to.bottom) / 2 - (y > 0 ? from.bottom : from.top));
    if (ahead <= 0) return Infinity;
    if (x) return across + (down > 0 ? DETOUR + down : 0);
    // The panel scrolls, so its next row may lie beyond other controls.
    const leavesPanel = current.closest('#panel')?.contains(element) === false;
    return down + across / 2 + (leavesPanel ? DETOUR : 0);
  };
  const [nearest] = reachable()
    .map((element) => ({ element, cost: costOf(element) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  nearest?.element.focus();
  nearest?.element.scrollIntoView({ block: 'nearest' });
}

export function isAdjustable(element: HTMLElement): boolean {
  return element.matches(ADJUSTABLE);
}

/** Changes a list or a slider by one step; right is more or next, and up is more or previous. */
export function adjust(element: HTMLElement, x: number, y: number): void {
  if (element instanceof HTMLSelectElement) {
    const index = element.selectedIndex + x + y;
    if (index < 0 || index >= element.length) return;
    element.selectedIndex = index;
  } else if (element.closest('.lil-number')) {
    // lil-gui keeps the step to itself, and takes it from an arrow key.
    element.dispatchEvent(
      new KeyboardEvent('keydown', { code: x - y > 0 ? 'ArrowUp' : 'ArrowDown' }),
    );
    return;
  } else if (element instanceof HTMLInputElement) {
    const step = Number(element.step) || 1;
    const steps = (Number(element.max) - Number(element.min)) / step;
    const stride = element.type === 'range' ? Math.max(1, Math.round(steps / SLIDER_STOPS)) : 1;
    element.value = String(Number((Number(element.value) + (x - y) * stride * step).toFixed(10)));
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
}
