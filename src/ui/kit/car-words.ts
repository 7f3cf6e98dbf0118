import type { Vehicle } from '../../sim/mode.ts';

const HOW_TO_DRIVE: Record<string, string | undefined> = {
  classic: 'Hold the throttle and steer. Its slides end by themselves.',
  gt: 'Brake in a straight line before each bend. Walls cost it power.',
  rally: 'Slide on the throttle. Handbrake at hairpins.',
  drift: 'Hold throttle and steering to slide.',
};

const CHARACTERS: Record<string, string | undefined> = {
  classic: 'Easy and forgiving. Its slides end by themselves.',
  gt: 'Quick on tarmac, if you brake in time.',
  rally: 'Four-wheel drive, and at home on gravel.',
  drift: 'Built to go sideways, for points.',
};

/** Why one would choose it. */
export function characterOf({ id }: Vehicle): string | undefined {
  return CHARACTERS[id];
}

/** One line, for each car that a player can choose. */
export function howToDrive({ id }: Vehicle): string | undefined {
  return HOW_TO_DRIVE[id];
}
