// Decides between the game and the page's own controls when both could use a key.

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])';
const STEPPED = 'select, input[type=range], input[type=radio]';
const PRESSABLE = 'button, summary, a[href], select, input';

/** Whether the key is the focused element's to act on. */
export function isOwnedByFocus({ target, code }: KeyboardEvent): boolean {
  if (document.querySelector(':modal')) return true;
  // A dialog that has just closed keeps the focus until the next frame.
  if (!(target instanceof Element) || target.closest('dialog')) return false;
  if (target.matches(TEXT_FIELD)) return true;
  if (code.startsWith('Arrow')) return target.matches(STEPPED);
  return (code === 'Space' || code.endsWith('Enter')) && target.matches(PRESSABLE);
}

/**
 * Hands the keys back to the game once the pointer has finished with a control, so that driving
 * needs no extra click. Someone who moves through the controls by keyboard keeps their focus.
 */
export function returnFocusAfterPointerUse(): void {
  let byPointer = false;
  const blurUnless = (kept: string): void => {
    const focused = document.activeElement;
    const stays = !(focused instanceof HTMLElement) || focused.closest(`:modal, ${kept}`);
    if (byPointer && !stays) focused.blur();
  };
  const options = { capture: true };
  addEventListener(
    'keydown',
    () => {
      byPointer = false;
    },
    options,
  );
  addEventListener(
    'pointerdown',
    ({ target }) => {
      byPointer = true;
      if (target !== document.activeElement) blurUnless(':modal');
    },
    options,
  );
  addEventListener('click', () => blurUnless(`select, ${TEXT_FIELD}`), options);
  addEventListener('change', () => blurUnless(TEXT_FIELD), options);
}
