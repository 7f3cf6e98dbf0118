import type { Vehicle } from '../../sim/mode.ts';

const HOW_TO_DRIVE: Record<string, string | undefined> = {
  classic: 'Hold the throttle and steer. Its slides end by themselves.',
  gt: 'Fast and grippy: brake in a straight line before each bend.',
  rally: 'Slide on the throttle over gravel, and tap the handbrake at hairpins.',
  drift: 'Steer with the throttle held to slide, and steer back to link bends.',
};

/** One line, for each car that a player can choose. */
export function howToDrive({ id }: Vehicle): string | undefined {
  return HOW_TO_DRIVE[id];
}
