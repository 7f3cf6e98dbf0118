import { ACTION, type Command, command, RECOVER } from '../sim/command.ts';

export type Control = 'left' | 'right' | 'up' | 'down' | 'action' | 'recover';

const CONTROLS: readonly Control[] = ['left', 'right', 'up', 'down', 'action', 'recover'];

/** One player's controls, whichever keys or buttons work them. */
export class Pad {
  /** Who holds each control: it stays down until the last of them lets go. */
  private readonly holders = Object.fromEntries(
    CONTROLS.map((control) => [control, new Set<string>()]),
  ) as Record<Control, Set<string>>;
  /** Presses that no tick has seen yet, so that a tap between two ticks still counts. */
  private readonly presses: Control[] = [];

  press(control: Control, holder: string): void {
    if (this.holders[control].size === 0) this.presses.push(control);
    this.holders[control].add(holder);
  }

  release(holder: string): void {
    for (const control of CONTROLS) this.holders[control].delete(holder);
  }

  forgetPresses(): void {
    this.presses.length = 0;
  }

  clear(): void {
    for (const control of CONTROLS) this.holders[control].clear();
    this.forgetPresses();
  }

  /** This tick's command: directions count while held; action and recover, once for each press. */
  readHeld(): Command {
    const steer = this.level('right') - this.level('left');
    const pedals = command(steer, this.level('up'), this.level('down'));
    const action = this.presses.includes('action') ? ACTION : 0;
    const recover = this.presses.includes('recover') ? RECOVER : 0;
    this.forgetPresses();
    return pedals | action | recover;
  }

  /** This tick's command: one tick of steer for each fresh press, oldest first. Holding does nothing. */
  readPresses(): Command {
    let control = this.presses.shift();
    // Other controls must not keep a turn waiting for a tick.
    while (control && control !== 'left' && control !== 'right') control = this.presses.shift();
    return command(Number(control === 'right') - Number(control === 'left'), 0, 0);
  }

  /** A press and release in one, as from a tap or a swipe. It counts even while a key is held. */
  tap(control: Control): void {
    this.presses.push(control);
  }

  private level(control: Control): number {
    return this.holders[control].size > 0 || this.presses.includes(control) ? 1 : 0;
  }
}
