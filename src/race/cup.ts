import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import type { Track } from '../sim/track.ts';

/** By place. */
export const CUP_POINTS: readonly number[] = [10, 8, 6, 5, 4, 3, 2, 1];

export const CUP_TRACKS: readonly Track[] = BUILT_IN_TRACKS.slice(0, 3).map(({ track }) => track);

/** The cars of one race, by index, in finishing order. A cup is nothing but a list of these. */
export type Order = readonly number[];

/** The race that comes next, from 0. After the last, a new cup begins. */
export function roundAfter(races: readonly Order[]): number {
  return races.length % CUP_TRACKS.length;
}

/** Best first. A tie goes to the car that did better in the latest race. */
export function cupTable(races: readonly Order[]): { car: number; points: number }[] {
  const pointsOf = (car: number): number =>
    races.reduce((sum, order) => sum + (CUP_POINTS[order.indexOf(car)] ?? 0), 0);
  const cars = [...new Set(races.toReversed().flat())];
  return cars.map((car) => ({ car, points: pointsOf(car) })).sort((a, b) => b.points - a.points);
}
