import type { XmlElement } from '@rgrove/parse-xml';
import { InputError } from '../../formats/input-error.ts';
import { distance } from '../../sim/geometry.ts';
import { childrenOf, rootOf, tagOf } from '../xml.ts';
import { checkDegrees, projected } from './globe.ts';
import { extentOf, type Figure, type Outline, type Place } from './line.ts';

/** The longest break in a recording that is bridged, as a share of its extent. */
const LONGEST_BREAK = 0.5;

export function readGpx(text: string): Outline {
  const root = rootOf(text);
  let count = 0;
  const placesOf = (parent: XmlElement, tag: string): Place[] =>
    childrenOf(parent, tag).map(({ attributes }) => {
      const field = `point ${++count}`;
      const [x, y] = [attributes.lon, attributes.lat].map((value) => Number(value || Number.NaN));
      if (Number.isNaN(x + y)) throw new InputError(field, 'needs a number in both lat and lon');
      checkDegrees(x, y, field);
      return { x, y, width: 1 };
    });
  const figures = childrenOf(root, 'trk', 'rte').flatMap((way): Figure[] => {
    const name = childrenOf(way, 'name')[0]?.text.trim();
    const parts =
      tagOf(way) === 'rte'
        ? [placesOf(way, 'rtept')]
        : bridged(childrenOf(way, 'trkseg').map((segment) => placesOf(segment, 'trkpt')));
    return parts.map((places) => ({ places, name, closed: false, weight: 1 }));
  });
  if (count === 0) figures.push({ places: placesOf(root, 'wpt'), closed: false, weight: 1 });
  if (count === 0) throw new InputError('', 'this GPX file has no track, route or waypoints');
  return { figures: projected(figures), isInMetres: true };
}

/** A new segment begins at each pause or lost signal. */
function bridged(segments: Place[][]): Place[][] {
  const longest = LONGEST_BREAK * segments.reduce((most, one) => Math.max(most, extentOf(one)), 0);
  const parts: Place[][] = [];
  for (const segment of segments.filter(({ length }) => length > 0)) {
    const part = parts.at(-1);
    if (part && distance(part[part.length - 1], segment[0]) <= longest)
      for (const place of segment) part.push(place);
    else parts.push(segment);
  }
  return parts;
}
