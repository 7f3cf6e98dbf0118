// Decides between the game and the page's own controls when both could use a key.

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';
const STEPPED = 'select, input[type=range], input[type=radio]';
const PRESSABLE = 'button, summary, a[href], select, input';

/** Whether the key is the focused element's to act on. */
export function isOwnedByFocus({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches(TEXT_FIELD)) return true;
  // A list that is open takes its keys before the page does, so one that was clicked has been dismissed.
  if (target.matches('select') && isByPointer) return false;
  if (code.startsWith('Arrow')) return target.matches(STEPPED);
  return (code === 'Space' || code.endsWith('Enter')) && target.matches(PRESSABLE);
}

/** Whether the focus is where a pointer put it. */
let isByPointer = false;

/** Leaves no control holding Space, Enter or the arrows. Tab goes on from where the focus was. */
export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Hands the keys back to the game once a control has been used, so that driving needs no extra click. */
export function returnFocusAfterUse(): void {
  const releaseUnless = (kept: string): void => {
    if (!document.activeElement?.closest(`:modal, ${kept}`)) releaseFocus();
  };
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    act: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, act, { capture: true });
  const isList = ({ target }: Event): boolean => target instanceof HTMLSelectElement;
  listen('keydown', ({ code }) => {
    if (code === 'Tab') isByPointer = false;
  });
  listen('pointerdown', ({ target }) => {
    isByPointer = true;
    if (target !== document.activeElement) releaseUnless(':modal');
  });
  listen('focusin', ({ target }) => {
    isByPointer &&= target instanceof Element && target.matches(':hover');
  });
  listen('click', ({ detail }) => detail > 0 && releaseUnless(`select, ${TEXT_FIELD}`));
  // A gamepad's changes are not trusted events, and it keeps hold of its list.
  listen(
    'change',
    (event) => (isByPointer || (isList(event) && event.isTrusted)) && releaseUnless(TEXT_FIELD),
  );
  listen('keyup', (event) => isList(event) && event.code === 'Escape' && releaseUnless(':modal'));
}
