// What a problem calls the thing at fault, and what it marks. Whatever a road made goes by its point.

import type { Draft } from '../formats/track-file.ts';
import { HALF_LENGTH } from '../sim/car.ts';
import { boundingBox, centreOf, distance, type Point, type Rect } from '../sim/geometry.ts';
import type { Section } from '../sim/road.ts';
import { hasRoadGates } from '../track/course.ts';
import type { Mark } from './problem.ts';

export interface Subject {
  /** As it is written within a sentence. */
  name: string;
  mark: Mark;
}

export function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export function squareRound({ x, y }: Point, reach: number): Rect {
  return { x: x - reach, y: y - reach, w: 2 * reach, h: 2 * reach };
}

export function areaOf(rect: Rect): Rect {
  const { x, y, w, h } = boundingBox(rect);
  return { x, y, w, h };
}

/** The point of the raced road that is nearest to a section, of the two that its stretch joins. */
export function pointSubject({ roads = [] }: Draft, section: Section, area: Rect): Subject {
  const { points, closed } = roads[0];
  const next = closed ? (section.point + 1) % points.length : section.point + 1;
  const isNext =
    points[next] && distance(section, points[next]) < distance(section, section.stretch);
  const point = isNext ? next : section.point;
  return { name: `point ${point + 1}`, mark: { area, point: { road: 0, index: point } } };
}

export function gateSubject(draft: Draft, index: number): Subject {
  const area = areaOf(draft.checkpoints[index]);
  if (!draft.layout || !hasRoadGates(draft))
    return { name: `gate ${index + 1}`, mark: { area, item: { list: 'checkpoints', index } } };
  const centre = centreOf(area);
  const nearest = draft.layout.lines[0].sections.reduce((a, b) =>
    distance(b, centre) < distance(a, centre) ? b : a,
  );
  const { name, mark } = pointSubject(draft, nearest, area);
  const noun = index === draft.checkpoints.length - 1 ? 'finish line' : 'gate';
  return { name: `the ${noun} near ${name} of the road`, mark };
}

export function startSubject({ start, given }: Draft, place: Point, reach = HALF_LENGTH): Subject {
  const area = squareRound(place, reach);
  if (given && !given.start) {
    const mark: Mark = { area, point: { road: 0, index: 0 } };
    return { name: 'the start, at point 1 of the road,', mark };
  }
  const name = start ? 'the start' : 'the start, which is in the last gate until you place it,';
  return { name, mark: { area, item: { list: 'start' } } };
}
