// A road as one polyline or polygon: its vertices are the road's points, and each property lists their values.

import { PLAIN_ROAD } from '../../formats/road-file.ts';
import type { Point } from '../../sim/geometry.ts';
import type { Road } from '../../sim/road.ts';
import { asNumber, type MapObject } from './map.ts';
import type { Remarks } from './remarks.ts';

const FIELDS = Object.keys(PLAIN_ROAD) as (keyof typeof PLAIN_ROAD)[];

/** One value stands for all the points, if they share it. */
export function listsOf({ points }: Road): [name: string, list: string][] {
  return FIELDS.map((field) => {
    const values = points.map((point) => point[field]);
    return [field, (new Set(values).size > 1 ? values : values.slice(0, 1)).join(', ')];
  });
}

/** The data of a road in a track file. `places` are the object's vertices, in units. */
export function roadOfCurve(
  object: MapObject,
  places: Point[],
  toUnits: (field: 'width' | 'runOff', pixels: number) => number,
  notes: Remarks,
): object {
  const points: Record<string, unknown>[] = places.map(({ x, y }) => ({ x, y }));
  for (const field of FIELDS) {
    const values = String(object.properties.get(field.toLowerCase()) ?? '').match(/[^\s,]+/g) ?? [];
    if (values.length > 1 && values.length !== points.length)
      notes.addObject(`the ${field} values were spread over a different number of points`, object);
    points.forEach((point, i) => {
      const value = asNumber(values[Math.floor((i * values.length) / points.length)]);
      const isLength = typeof value === 'number' && (field === 'width' || field === 'runOff');
      point[field] = isLength ? toUnits(field, value) : value;
    });
  }
  return { closed: object.shape === 'polygon', points };
}
