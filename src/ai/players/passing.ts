import { type Car, HALF_LENGTH, HALF_WIDTH, speedOf } from '../../sim/car.ts';
import type { Navigator } from '../navigator.ts';

/** Units between centres across the road: at which a player passes, and within which a car is in the way. */
const BERTH = 2 * HALF_WIDTH + 10;
const IN_THE_WAY = BERTH + 8;
/** Seconds before reaching a car at which they pull out. */
const NOTICE = 1.2;

/** Units to the right of the line at which to pass the nearest car that is in the way, if one is. */
export function passingOffset(
  cars: readonly Car[],
  own: Car,
  { line, point }: Navigator,
): number | undefined {
  const [alongX, alongY] = [line.alongX[point], line.alongY[point]];
  let nearest = Infinity;
  let wanted: number | undefined;
  for (const other of cars) {
    if (other === own || other.heldTicks > 0) continue;
    const ahead = (other.x - own.x) * alongX + (other.y - own.y) * alongY;
    const aside = (other.y - own.y) * alongX - (other.x - own.x) * alongY;
    const reach = 3 * HALF_LENGTH + NOTICE * Math.max(0, speedOf(own) - speedOf(other));
    if (ahead < -HALF_LENGTH || ahead > Math.min(reach, nearest) || Math.abs(aside) > IN_THE_WAY)
      continue;
    const offset = (other.y - line.y[point]) * alongX - (other.x - line.x[point]) * alongY;
    const fitsRight = offset + BERTH <= line.roomRight[point];
    const fitsLeft = offset - BERTH >= -line.roomLeft[point];
    nearest = ahead;
    wanted = offset + ((fitsRight === fitsLeft ? aside < 0 : fitsRight) ? BERTH : -BERTH);
  }
  return wanted;
}
