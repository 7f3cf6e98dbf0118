import { type GamepadState, PRESSED } from './gamepad.ts';
import { MARGIN, SilentAxis } from './silent-axis.ts';

/** Watches a gamepad for the input that the player moves, in order to bind it. */
export class InputFinder {
  private readonly rests: number[];
  private readonly held: boolean[];
  /** By axis. One touch can wake every pedal of a set, so each is watched. */
  private readonly woken: (SilentAxis | undefined)[] = [];

  constructor({ axes, buttons }: GamepadState) {
    this.rests = [...axes];
    this.held = buttons.map(({ value }) => value > PRESSED);
  }

  find({ mapping, axes, buttons }: GamepadState): string | undefined {
    for (let at = 0; at < buttons.length; at++) {
      if (buttons[at].value <= PRESSED) this.held[at] = false;
      else if (!this.held[at]) return `b${at}`;
    }
    for (let at = 0; at < axes.length; at++) {
      const input =
        mapping === 'standard' ? this.asStick(at, axes[at]) : this.asUnknown(at, axes[at]);
      if (input) return input;
    }
    return undefined;
  }

  private asStick(at: number, reading: number): string | undefined {
    const isPushed = Math.abs(reading - this.rests[at]) >= PRESSED && Math.abs(reading) > PRESSED;
    return isPushed ? `a${at}${reading < 0 ? '-' : '+'}` : undefined;
  }

  private asUnknown(at: number, reading: number): string | undefined {
    if (this.rests[at] === 0 && reading !== 0) {
      this.rests[at] = reading;
      if (Math.abs(reading) > MARGIN) this.woken[at] = new SilentAxis(at, reading);
    }
    const woken = this.woken[at];
    if (woken) return woken.identify(reading);
    if (Math.abs(this.rests[at]) <= 1 - MARGIN) return this.asStick(at, reading);
    const moved = reading - this.rests[at];
    return Math.abs(moved) >= PRESSED ? `t${at}${moved < 0 ? '-' : '+'}` : undefined;
  }
}
