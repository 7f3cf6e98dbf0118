import type { Car } from '../sim/car.ts';
import type { Point } from '../sim/geometry.ts';
import { clamp, length } from '../sim/maths.ts';

/** How something is heard from where it is. */
export interface Place {
  /** 0 to 1. */
  level: number;
  /** −1 (left) to 1 (right). */
  pan: number;
  /** Multiplies its frequencies: above 1 while it comes closer. */
  doppler: number;
}

/** Units beyond which nothing is heard. */
const EARSHOT = 260;
/** Units within which a sound draws in towards the centre, so that it never flips sides. */
const CLOSE = 25;
/** How far from the centre each of several players is, on the side where their picture is. */
const SEAT_PAN = 0.5;
/** Units a second. */
const SPEED_OF_SOUND = 1600;

/** Hears the world from the cars that are being followed. Each answer lasts until the next. */
export class Listener {
  /** The indices of those cars: one, or one for each player. */
  cars: readonly number[] = [0];
  /** The picture does not turn with the car, so left is west. */
  isNorthUp = false;
  private readonly place: Place = { level: 0, pan: 0, doppler: 1 };

  /** For what happens to a followed car itself. */
  own(car: number): Place {
    this.place.level = this.place.doppler = 1;
    this.place.pan = this.seatOf(car);
    return this.place;
  }

  /** For anything else, as the nearest followed car hears it. */
  locate(cars: readonly Car[], source: Point | Car): Place {
    let nearest = this.cars[0];
    let distance = Infinity;
    for (let seat = 0; seat < this.cars.length; seat++) {
      const { x, y } = cars[this.cars[seat]];
      const gap = length(source.x - x, source.y - y);
      if (gap >= distance) continue;
      distance = gap;
      nearest = this.cars[seat];
    }
    const { x, y, vx, vy, heading } = cars[nearest];
    const dx = (source.x - x) / (distance + CLOSE);
    const dy = (source.y - y) / (distance + CLOSE);
    const rightward = this.isNorthUp ? dx : dy * Math.cos(heading) - dx * Math.sin(heading);
    const parting = 'vx' in source ? (source.vx - vx) * dx + (source.vy - vy) * dy : 0;
    this.place.level = Math.max(0, 1 - distance / EARSHOT) ** 2;
    this.place.pan = this.seatOf(nearest) + rightward / this.cars.length;
    this.place.doppler = clamp(1 - parting / SPEED_OF_SOUND, 0.8, 1.2);
    return this.place;
  }

  private seatOf(car: number): number {
    if (this.cars.length === 1) return 0;
    return this.cars.indexOf(car) % 2 === 0 ? -SEAT_PAN : SEAT_PAN;
  }
}
