// Whom a replay of a race watches.

import type { Paths } from '../../race/paths.ts';
import { distance } from '../../sim/geometry.ts';
import { wrapAngle } from '../../sim/maths.ts';
import { travelAt } from './cameras.ts';

export interface Subject {
  car: number;
  /** The car that it is fighting. */
  rival?: number;
  /** When it takes the flag, if that is what the shot is for. */
  finish?: number;
}

/** Units within which two cars are fighting. */
const CLOSE = 75;
/** Seconds ahead in which a finish is waited for, and at which a fight is looked at. */
const FINISH_NOTICE = 5;
const LOOKS = [0.3, 1.2, 2.1, 3];
/** A fight scores up to 1 for being close, and these for a pass, the first car and the winner. */
const [PASS, FIRST_CAR, WINNER] = [0.6, 0.35, 0.15];
/** The score under which the first car is watched, however alone it is. */
const DULL = 0.55;

/** `finishes` are by car, in seconds; Infinity for none. */
export function subjectAt(
  paths: Paths,
  finishes: readonly number[],
  start: number,
  picked?: number,
): Subject {
  const racing = finishes.flatMap((finish, car) => (finish > start ? car : []));
  const winner = finishes.indexOf(Math.min(...finishes));
  const finisher = (picked === undefined ? [winner, 0] : [picked]).find(
    (car) => racing.includes(car) && finishes[car] < start + FINISH_NOTICE,
  );
  const wanted = picked ?? finisher ?? (start === 0 ? 0 : undefined);
  const lone = wanted ?? racing[0] ?? 0;
  let best: Subject = { car: lone };
  let most = wanted === undefined ? DULL : 0.2;
  for (const car of wanted === undefined ? racing : [wanted]) {
    for (const rival of racing) {
      const fight = rival === car ? 0 : fightBetween(paths, car, rival, start);
      const score =
        fight && fight + FIRST_CAR * Number(car === 0) + WINNER * Number(car === winner);
      if (score > most) [best, most] = [{ car, rival }, score];
    }
  }
  return finisher === undefined ? best : { ...best, finish: finishes[finisher] };
}

function fightBetween(paths: Paths, car: number, rival: number, start: number): number {
  let closeness = 0;
  const orders = new Set<boolean>();
  for (const look of LOOKS) {
    const [own, other] = [paths.at(car, start + look), paths.at(rival, start + look)];
    const gap = distance(own, other);
    if (gap > CLOSE) return 0;
    const bearing = Math.atan2(other.y - own.y, other.x - own.x);
    closeness += (1 - gap / CLOSE) / LOOKS.length;
    orders.add(Math.abs(wrapAngle(bearing - travelAt(paths, car, start + look))) < Math.PI / 2);
  }
  return closeness + (orders.size > 1 ? PASS : 0);
}
