import { type GamepadState, PRESSED } from './gamepad.ts';

/** Readings at the centre that show an axis to have come to rest there, and not to be passing. */
const SETTLED_READINGS = 10;
const CENTRE = 0.2;

/** Watches a gamepad for the input that the player moves, in order to bind it. */
export class InputFinder {
  private readonly rests: number[];
  private readonly held: boolean[];
  /** An axis that went from exactly 0 to negative: a stick, or a trigger that was silent until touched. */
  private doubtful = -1;
  private centred = 0;

  constructor({ axes, buttons }: GamepadState) {
    this.rests = [...axes];
    this.held = buttons.map(({ value }) => value > PRESSED);
  }

  find({ mapping, axes, buttons }: GamepadState): string | undefined {
    if (this.doubtful >= 0) return this.settleDoubt(axes[this.doubtful]);
    for (let at = 0; at < buttons.length; at++) {
      if (buttons[at].value <= PRESSED) this.held[at] = false;
      else if (!this.held[at]) return `b${at}`;
    }
    const isStandard = mapping === 'standard';
    for (let at = 0; at < axes.length; at++) {
      const moved = axes[at] - this.rests[at];
      if (Math.abs(moved) < PRESSED) continue;
      const sign = moved < 0 ? '-' : '+';
      if (!isStandard && Math.abs(this.rests[at]) > 1 - CENTRE) return `t${at}${sign}`;
      if (!isStandard && this.rests[at] === 0 && moved < 0) this.doubtful = at;
      else if (Math.abs(axes[at]) > PRESSED) return `a${at}${axes[at] < 0 ? '-' : '+'}`;
    }
    return undefined;
  }

  private settleDoubt(reading: number): string | undefined {
    if (reading > PRESSED) return `t${this.doubtful}+`;
    this.centred = Math.abs(reading) < CENTRE ? this.centred + 1 : 0;
    return this.centred >= SETTLED_READINGS ? `a${this.doubtful}-` : undefined;
  }
}
