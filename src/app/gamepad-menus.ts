import {
  adjust,
  focused,
  focusFirst,
  isAdjustable,
  moveFocus,
  topLayer,
} from '../input/focus-moves.ts';
import type { GamepadReader } from '../input/gamepad.ts';
import type { Parts } from './app.ts';

/** Milliseconds before a held direction repeats, and between repeats. */
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 80;
/** Milliseconds for which a result ignores the gamepad, since the player is still driving. */
const RESULT_DELAY_MS = 900;

/** Lets gamepads work the page's controls whenever there is no car to drive. */
export class Menus {
  isOpen = false;
  private replay: unknown;
  private deafUntil = 0;
  private repeatAt = Infinity;
  /** The list or slider that directions change, in place of moving the focus. */
  private adjusting: HTMLElement | undefined;

  constructor(private readonly app: Parts<'screens' | 'devices' | 'dialogs'>) {}

  update(now: number): void {
    if (this.adjusting && this.adjusting !== document.activeElement) this.setAdjusting(undefined);
    this.followReplay();
    if (this.isOpen === this.isWanted()) return;
    this.isOpen = !this.isOpen;
    this.repeatAt = Infinity;
    const isResult = this.app.screens.name.value === 'result';
    this.deafUntil = isResult ? now + RESULT_DELAY_MS : 0;
    if (this.app.devices.inUse.value !== 'gamepad') return;
    // A control that kept the focus would take Space and the arrows from the keyboard.
    if (!this.isOpen) focused()?.blur();
    else if (!isResult && !topLayer()) queueMicrotask(focusFirst);
  }

  steer({ inputs }: GamepadReader, now: number): void {
    if (now < this.deafUntil) return;
    const { left, right, north, south, dLeft, dRight, dUp, dDown, confirm, back } = inputs;
    if (confirm.isFresh) this.confirm();
    else if (back.isFresh) this.goBack();
    const y = Number(south.isDown || dDown.isDown) - Number(north.isDown || dUp.isDown);
    const x = y ? 0 : Number(right.isDown || dRight.isDown) - Number(left.isDown || dLeft.isDown);
    const isFresh = y
      ? north.isFresh || south.isFresh || dUp.isFresh || dDown.isFresh
      : left.isFresh || right.isFresh || dLeft.isFresh || dRight.isFresh;
    if (!(x || y) || !(isFresh || now >= this.repeatAt)) return;
    this.repeatAt = now + (isFresh ? REPEAT_DELAY_MS : REPEAT_MS);
    if (!this.adjusting) {
      moveFocus(x, y);
      return;
    }
    adjust(this.adjusting, x, y);
    // A new track or game starts a drive, but the player may be only passing through the list.
    if (!this.isWanted()) this.app.screens.togglePause();
  }

  /** A replay's bar and the card under it take each other's place, and the focus goes with them. */
  private followReplay(): void {
    const replay = this.app.screens.replay.value;
    if (replay === this.replay) return;
    this.replay = replay;
    if (this.app.devices.inUse.value === 'gamepad' && this.isWanted()) queueMicrotask(focusFirst);
  }

  private isWanted(): boolean {
    const { name, keysGoTo } = this.app.screens;
    return name.value !== 'race' || keysGoTo.value !== 'car';
  }

  private confirm(): void {
    const element = focused();
    if (!element) focusFirst();
    else if (isAdjustable(element)) this.setAdjusting(this.adjusting ? undefined : element);
    else {
      element.click();
      if (topLayer() && !focused()) focusFirst();
    }
  }

  private goBack(): void {
    const { screens, dialogs } = this.app;
    if (this.adjusting) this.setAdjusting(undefined);
    else if (dialogs.isOpen.value) dialogs.close(dialogs.open.value.at(-1));
    else if (screens.isMenuOpen.value) topLayer()?.hidePopover();
    else if (screens.name.value === 'result') focusFirst();
    else screens.back();
  }

  private setAdjusting(element: HTMLElement | undefined): void {
    this.adjusting?.removeAttribute('data-adjusting');
    element?.setAttribute('data-adjusting', '');
    this.adjusting = element;
  }
}
