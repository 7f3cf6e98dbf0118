import ovalFile from '../../../../assets/grounds/oval.json';
import type { Car } from '../../../sim/car.ts';
import type { Track } from '../../../sim/track.ts';

export const OVAL = ovalFile as Track;

/** Angular momentum about the oval's centre, in u²/s; positive when going anticlockwise. */
export function momentumRoundOval({ x, y, vx, vy }: Car): number {
  return (y - OVAL.size.h / 2) * vx - (x - OVAL.size.w / 2) * vy;
}
