import { dailyOf } from '../../src/authoring/daily.ts';
import { BUILT_IN_TRACKS } from '../../src/formats/built-in-tracks.ts';
import type { Point } from '../../src/sim/geometry.ts';
import type { Track } from '../../src/sim/track.ts';
import { daysFrom, tryDay } from '../support/daily.ts';
import type { Figure } from './figure.ts';

/** Places along a road at which it is compared with another. */
const PLACES = 48;
/** The unlikeness, in per cent, under which two maps look like one road. */
const TWINS = 10;

interface Outline {
  closed: boolean;
  /** Evenly along the road, about their mean, with squared distances from it that sum to 1. */
  places: Point[];
}

function outlineOf({ layout }: Track): Outline {
  const [{ sections, length, closed }] = layout.lines;
  const places = Array.from({ length: PLACES }, (_, place) => {
    const at = (length * place) / (closed ? PLACES : PLACES - 1);
    const { x, y, alongX, alongY, distance } = sections.findLast((each) => each.distance <= at);
    return { x: x + alongX * (at - distance), y: y + alongY * (at - distance) };
  });
  const [midX, midY] = ['x', 'y'].map((key) => sum(places.map((each) => each[key])) / PLACES);
  const size = Math.hypot(...places.flatMap(({ x, y }) => [x - midX, y - midY]));
  return {
    closed,
    places: places.map(({ x, y }) => ({ x: (x - midX) / size, y: (y - midY) / size })),
  };
}

/**
 * The Procrustes distance, in per cent of a road's radius: how far apart two roads still are once one
 * has been moved, scaled, turned, mirrored, reversed and started wherever fits the other best.
 */
function unlikeness(a: Outline, b: Outline): number {
  let best = 0;
  for (const places of [b.places, b.places.toReversed()]) {
    for (let shift = 0; shift < (a.closed || b.closed ? PLACES : 1); shift++) {
      let [xx, xy, yx, yy] = [0, 0, 0, 0];
      for (let i = 0; i < PLACES; i++) {
        const p = a.places[i];
        const q = places[(i + shift) % PLACES];
        xx += p.x * q.x;
        xy += p.x * q.y;
        yx += p.y * q.x;
        yy += p.y * q.y;
      }
      best = Math.max(best, (xx + yy) ** 2 + (xy - yx) ** 2, (xx - yy) ** 2 + (xy + yx) ** 2);
    }
  }
  return 100 * Math.sqrt(Math.max(0, 1 - best));
}

const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Of each outline from the most alike of so many before it. */
function nearest(outlines: Outline[], reach = outlines.length): number[] {
  return outlines.slice(1).map((outline, last) => {
    const before = outlines.slice(Math.max(0, last + 1 - reach), last + 1);
    return Math.min(...before.map((each) => unlikeness(outline, each)));
  });
}

/** A year of daily tracks: each can be driven in its car, and none is another over again. */
export function dailySection(first = '2027-01-01', count = 365): Figure[] {
  const days = daysFrom(first, count).map((day) => {
    const began = process.cpuUsage();
    const { track } = dailyOf(day);
    const ms = process.cpuUsage(began).user / 1000;
    return { ms, outline: outlineOf(track), ...tryDay(day) };
  });
  const failing = (label: string, fails: (day) => boolean): Figure => ({
    label,
    value: days.filter(fails).length,
    unit: 'days',
    atMost: 0,
  });
  const outlines = days.map(({ outline }) => outline);
  const roads = BUILT_IN_TRACKS.filter(({ track }) => track.layout);
  const apart = { unit: '%', higherIsBetter: true };
  const inYear = nearest(outlines);
  const [rivals, novices] = ['rival', 'novice'].map((key) => days.flatMap((day) => day[key] ?? []));
  return [
    failing('Days with a problem from the checks', ({ problems }) => problems.length > 0),
    failing('Days that a hard rival does not finish', ({ rival }) => !rival),
    failing('Days that the novice does not finish', ({ novice }) => !novice),
    { label: "Hard rival's lap, shortest", value: Math.min(...rivals), unit: 's' },
    { label: '  longest', value: Math.max(...rivals), unit: 's' },
    { label: "Novice's lap, median", value: median(novices), unit: 's' },
    { label: '  longest', value: Math.max(...novices), unit: 's' },
    {
      label: 'Days that are the twin of an earlier one',
      value: inYear.filter((each) => each < TWINS).length,
      unit: 'days',
      atMost: 0,
    },
    { label: 'Unlikeness of the two most alike days', value: Math.min(...inYear), ...apart },
    { label: '  within a week', value: Math.min(...nearest(outlines, 7)), ...apart },
    {
      label: '  of a day and the day before, median',
      value: median(nearest(outlines, 1)),
      ...apart,
    },
    {
      label: '  of the two most alike built-in roads',
      value: Math.min(...nearest(roads.map(({ track }) => outlineOf(track)))),
      ...apart,
    },
    {
      label: 'CPU time to make a day, median',
      value: median(days.map(({ ms }) => ms)),
      unit: 'ms',
    },
    { label: '  longest', value: Math.max(...days.map(({ ms }) => ms)), unit: 'ms' },
  ];
}
