import { ACTION, brakeOf, type Command, command, steerOf, throttleOf } from '../../sim/command.ts';
import { lerp } from '../../sim/maths.ts';
import { isAbsent } from '../absence.ts';

/** The newest tick's share in a driver's habit. */
const HABIT_WEIGHT = 1 / 24;
/** Ticks over which a guess moves from the last command to the habit. */
const FADE_TICKS = 16;

/** Guesses another car's commands. Keys steer in taps, so the last one soon says less than the recent mean. */
export class Guesser {
  private last: Command = 0;
  private steer = 0;
  private throttle = 0;
  private brake = 0;

  confirm(given: Command): void {
    this.last = given;
    this.steer = lerp(this.steer, steerOf(given), HABIT_WEIGHT);
    this.throttle = lerp(this.throttle, throttleOf(given), HABIT_WEIGHT);
    this.brake = lerp(this.brake, brakeOf(given), HABIT_WEIGHT);
  }

  /** For so many ticks after the last that was confirmed. */
  guess(ahead: number): Command {
    const { last } = this;
    if (isAbsent(last)) return last;
    const fade = Math.min(1, ahead / FADE_TICKS);
    const pedals = command(
      lerp(steerOf(last), this.steer, fade),
      lerp(throttleOf(last), this.throttle, fade),
      lerp(brakeOf(last), this.brake, fade),
    );
    return pedals | (last & ACTION);
  }
}
