import { ACTION, type Command, command, RECOVER } from '../sim/command.ts';
import { clamp } from '../sim/maths.ts';

export type Control = 'left' | 'right' | 'up' | 'down' | 'action' | 'recover';

export const CONTROLS: readonly Control[] = ['up', 'down', 'left', 'right', 'action', 'recover'];

/** How a mode is steered: by a wheel with pedals, by a stick with two axes, or a flick at a time. */
export type Steering = 'wheel' | 'stick' | 'flick';

/** Where one analogue device stands: −1 to 1 across, and 0 to 1 up and down. */
interface Tilt {
  holder: string;
  across: number;
  up: number;
  down: number;
}

/** One player's controls, whichever keys or buttons work them. */
export class Pad {
  /** Multiplies held steering. */
  sensitivity = 1;
  private readonly tilts: Tilt[] = [];
  /** Who holds each control: it stays down until the last of them lets go. */
  private readonly holders = Object.fromEntries(
    CONTROLS.map((control) => [control, new Set<string>()]),
  ) as Record<Control, Set<string>>;
  /** Presses that no tick has seen yet, so that a tap between two ticks still counts. */
  private readonly presses: Control[] = [];

  press(control: Control, holder: string): void {
    if (this.holders[control].size === 0) this.presses.push(control);
    this.hold(control, holder);
  }

  /** Down, without having been pressed anew. */
  hold(control: Control, holder: string): void {
    this.holders[control].add(holder);
  }

  release(holder: string): void {
    for (const control of CONTROLS) this.holders[control].delete(holder);
  }

  tilt(holder: string, across: number, up: number, down: number): void {
    let at = 0;
    while (at < this.tilts.length && this.tilts[at].holder !== holder) at++;
    this.tilts[at] ??= { holder, across, up, down };
    this.tilts[at].across = across;
    this.tilts[at].up = up;
    this.tilts[at].down = down;
  }

  /** Lets go of every analogue control. */
  centre(): void {
    this.tilts.length = 0;
  }

  forgetPresses(): void {
    this.presses.length = 0;
  }

  clear(): void {
    for (const control of CONTROLS) this.holders[control].clear();
    this.centre();
    this.forgetPresses();
  }

  /** This tick's command: directions count while held; action and recover, once for each press. */
  readHeld(): Command {
    let steer = this.level('right') - this.level('left');
    let throttle = this.level('up');
    let brake = this.level('down');
    for (let at = 0; at < this.tilts.length; at++) {
      steer += this.tilts[at].across;
      throttle += this.tilts[at].up;
      brake += this.tilts[at].down;
    }
    const pedals = command(clamp(steer, -1, 1) * this.sensitivity, throttle, brake);
    const action = this.presses.includes('action') ? ACTION : 0;
    const recover = this.presses.includes('recover') ? RECOVER : 0;
    this.forgetPresses();
    return pedals | action | recover;
  }

  /** The same, with the action as a lever that counts for as long as it is held. */
  readWithHandbrake(): Command {
    return this.readHeld() | (this.holders.action.size > 0 ? ACTION : 0);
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
