import type { RoomRules } from '../formats/room-parts.ts';
import type { Starter } from '../race/online/plan.ts';
import type { Seat } from './roster.ts';

/** The car that the rules give a player. */
export function carOf(seat: Seat, host: Seat, { setup }: RoomRules): string {
  return (setup === 'open' ? seat : host).choices.car;
}

/** From the front of the grid, where those with the fewest points start. Equals draw lots. */
export function startersOf(
  seats: readonly Seat[],
  host: Seat,
  rules: RoomRules,
  random: () => number,
): Starter[] {
  return seats
    .map((seat) => ({ seat, lot: random() }))
    .sort((a, b) => a.seat.points - b.seat.points || a.lot - b.lot)
    .map(({ seat }) => {
      const car = carOf(seat, host, rules);
      const tuning = (rules.setup === 'fixed' ? host : seat).choices.setups[car];
      return { member: seat.id, name: seat.name, car, tuning, paint: seat.choices.paint };
    });
}
