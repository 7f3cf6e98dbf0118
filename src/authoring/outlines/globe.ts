import { InputError } from '../../formats/input-error.ts';
import { cos, toRadians, wrapAngle } from '../../sim/maths.ts';
import type { Figure, Place } from './line.ts';

/** Metres. */
const EARTH_RADIUS = 6_371_000;

/** `field` says where in the file they are. */
export function checkDegrees(longitude: number, latitude: number, field: string): void {
  if (!(Math.abs(latitude) <= 90))
    throw new InputError(field, `a latitude must be from -90 to 90 degrees, not ${latitude}`);
  if (!(Math.abs(longitude) <= 360))
    throw new InputError(field, `a longitude must be from -180 to 360 degrees, not ${longitude}`);
}

/** From longitude as x and latitude as y, to metres with north up. */
export function projected(figures: Figure[]): Figure[] {
  const isZero = ({ x, y }: Place): boolean => x === 0 && y === 0;
  const largest = figures.reduce((a, b) => (b.places.length > a.places.length ? b : a), figures[0]);
  const origin = largest?.places.find((place) => !isZero(place));
  if (!origin) return figures;
  // A receiver that has no fix writes zeros.
  const dropsZeros = Math.abs(origin.x) + Math.abs(origin.y) > 1;
  const parallel = EARTH_RADIUS * cos(toRadians(origin.y));
  return figures.map((figure) => ({
    ...figure,
    places: figure.places
      .filter((place) => !(dropsZeros && isZero(place)))
      .map(({ x, y, width }) => ({
        x: parallel * wrapAngle(toRadians(x - origin.x)),
        y: EARTH_RADIUS * toRadians(origin.y - y),
        width,
      })),
  }));
}
