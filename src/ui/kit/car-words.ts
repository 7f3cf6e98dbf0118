import type { Vehicle } from '../../sim/mode.ts';

const HOW_TO_DRIVE: Record<string, string | undefined> = {
  classic: 'Hold the throttle and steer. Its slides end by themselves.',
  gt: 'Brake in a straight line before each bend.',
  rally: 'Slide on the throttle. Handbrake at hairpins.',
  drift: 'Hold throttle and steering to slide.',
};

/** One line, for each car that a player can choose. */
export function howToDrive({ id }: Vehicle): string | undefined {
  return HOW_TO_DRIVE[id];
}
