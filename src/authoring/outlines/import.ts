// A circuit's outline becomes a track of one road.

import type { OutlineKind } from '../../formats/file-kinds.ts';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { PLAIN_ROAD, ROAD_WIDTHS } from '../../formats/road-file.ts';
import { type Draft, parseDraft, withRoadsLaid } from '../../formats/track-file.ts';
import type { Size } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';
import { BARRIER, type Road } from '../../sim/road.ts';
import { centreLineOf, RUN_OUT } from '../../track/roads/curve.ts';
import { boundsOf } from '../bounds.ts';
import { counted, extentOf, type Line, lengthOf, median, type Outline } from './line.ts';
import { crowdingOf, makeRoom, type Roomy } from './make-room.ts';
import { oneLap } from './one-lap.ts';
import { pickCircuit } from './pick-circuit.ts';
import { readCsv } from './read-csv.ts';
import { readGeoJson } from './read-geojson.ts';
import { readGpx } from './read-gpx.ts';
import { readSvg } from './read-svg.ts';
import { roadOf, withStraightEnds } from './road-of-line.ts';

export interface OutlineOptions {
  /** The file's, without the extension. */
  name?: string;
  /** Units to a metre, or to a unit of a drawing. */
  scale?: number;
  /** Units: the road's usual width. */
  width?: number;
  reverse?: boolean;
}

export interface ImportedOutline {
  draft: Draft;
  /** What was done, a line each. */
  notes: string[];
}

const READERS: Record<OutlineKind, (text: string) => Outline> = {
  csv: readCsv,
  geojson: readGeoJson,
  gpx: readGpx,
  svg: readSvg,
};

const UNITS_A_METRE = 3.5;
const WIDTH = 78;
/** The shares of the usual width between which a file's own widths are kept. */
const RELATIVE_WIDTHS = { min: 0.9, max: 1.3 };
/** Units of road. A drawing has no size, so it is given that of a middling circuit. */
const LENGTHS = { shortest: 2000, longest: 100_000, drawing: 14_000 };
/** Units across a drawing, at most, which keeps a plain oval from being vast. */
const DRAWING_EXTENT = 4000;
/** A kart track grows by steps, up to this length, while more than this share would lie on itself. */
const CROWDING = { share: 0.25, growth: 1.25, length: 7000 };
/** The share of a road that may be left lying on itself. */
const MOST_OVERLAP = 0.02;
/** Units of ground beyond the barriers. */
const MARGIN = 40;

export function importOutline(
  kind: OutlineKind,
  text: string,
  options: OutlineOptions = {},
): ImportedOutline {
  const { width = WIDTH } = options;
  const { figures, isInMetres } = READERS[kind](text);
  const notes: string[] = [];
  const circuit = pickCircuit(figures, notes);
  const lap = oneLap(circuit, isInMetres, notes);
  const line = options.reverse ? reversed(lap) : lap;
  const { scale, roomy } = scaled(line, isInMetres, width, options.scale, notes);
  const road = roadOf(roomy, lap.doubt * scale, notes);
  const { size, length, ...placed } = onGround(road);
  const widths = road.points.map((point) => point.width);
  const [narrowest, widest] = [Math.min(...widths), Math.max(...widths)];
  const summary = [
    `${line.closed ? 'a circuit' : 'the ends do not meet, so it is a stage'} of ${counted(Math.round(length), 'unit')}, fitted with ${counted(widths.length, 'point')}`,
    `scaled by ${Number(scale.toPrecision(3))} units to ${isInMetres ? 'a metre' : 'one of the drawing’s'}, on a ground of ${size.w}×${size.h}`,
    narrowest === widest
      ? `the road is ${widest} wide, to suit the car`
      : `the road is ${narrowest} to ${widest} wide, to suit the car, and widest where the file’s is`,
    'it has grass verges, and gravel outside the corners',
    roomy.wasEased && 'corners too tight to race were eased',
    roomy.wasParted && 'stretches that would have overlapped were moved apart',
    roomy.crossings.size > 0 && 'the road crosses itself on the level',
    options.reverse && 'the direction is reversed',
  ].filter((note) => typeof note === 'string');
  const draft = parseDraft({
    format: 2,
    name: options.name?.slice(0, LIMITS.nameLength) || undefined,
    laps: line.closed ? undefined : 1,
    size,
    roads: [placed.road],
  });
  // Refuses a tangle now, so that nothing is kept that cannot be opened.
  withRoadsLaid(draft);
  return { draft, notes: [...summary, ...notes] };
}

function reversed({ places, closed }: Line): Line {
  return { closed, places: (closed ? [...places.slice(1), places[0]] : places).toReversed() };
}

function scaled(
  line: Line,
  isInMetres: boolean,
  width: number,
  asked: number | undefined,
  notes: string[],
): { scale: number; roomy: Roomy } {
  const [length, extent] = [lengthOf(line), extentOf(line.places)];
  // Parting stretches may move them outwards by about a width.
  const border = 2 * width + PLAIN_ROAD.runOff + MARGIN + (line.closed ? 0 : RUN_OUT);
  const largest = Math.min((LIMITS.groundSide - 2 * border) / extent, LENGTHS.longest / length);
  const natural = isInMetres
    ? Math.max(UNITS_A_METRE, LENGTHS.shortest / length)
    : Math.min(LENGTHS.drawing / length, DRAWING_EXTENT / extent);
  let scale = Math.min(asked ?? natural, largest);
  if (scale < (asked ?? natural)) notes.push('the scale was reduced to fit the largest ground');
  const shortest = (line.closed ? 8 : 4) * width;
  if (scale * length < shortest && asked !== undefined) {
    const reason = `at ${asked}, the line is only ${Math.round(scale * length)} units long, and a road this wide needs ${shortest}`;
    throw new InputError('scale', reason);
  }
  if (asked === undefined) scale = Math.max(scale, Math.min(largest, (2 * shortest) / length));
  const isCrowded = (): boolean => crowdingOf(inUnits(line, scale, width)) > CROWDING.share;
  while (asked === undefined && scale < Math.min(largest, CROWDING.length / length) && isCrowded())
    scale = Math.min(largest, scale * CROWDING.growth);
  const side = extent * scale + 2 * width;
  const fitsItsBox = length * scale * width < side * side;
  const roomy = fitsItsBox && makeRoom(withStraightEnds(inUnits(line, scale, width)));
  if (roomy && roomy.overlap <= MOST_OVERLAP) return { scale, roomy };
  const reason = `the line runs over itself too often for a road ${width} wide; check that its points are in order, or try a larger scale`;
  throw new InputError('', reason);
}

function inUnits({ places, closed }: Line, scale: number, width: number): Line {
  const box = boundsOf(places);
  const usual = median(places.map((place) => place.width));
  const widthOf = (given: number): number =>
    width * clamp(given / usual, RELATIVE_WIDTHS.min, RELATIVE_WIDTHS.max);
  return {
    closed,
    places: places.map((place) => ({
      x: (place.x - box.x) * scale,
      y: (place.y - box.y) * scale,
      width: clamp(widthOf(place.width), ROAD_WIDTHS.min, ROAD_WIDTHS.max),
    })),
  };
}

function onGround(road: Road): { road: Road; size: Size; length: number } {
  const centre = centreLineOf(road);
  if (!centre) throw new InputError('', 'the line is too small, or too thin, to make a road of');
  const box = boundsOf(centre.sections);
  const widest = Math.max(...road.points.map(({ width }) => width));
  const border = widest / 2 + PLAIN_ROAD.runOff + BARRIER + MARGIN;
  const [w, h] = [box.w, box.h].map((side) =>
    Math.min(LIMITS.groundSide, Math.ceil(side + 2 * border)),
  );
  const [dx, dy] = [(w - box.w) / 2 - box.x, (h - box.h) / 2 - box.y].map(Math.round);
  const points = road.points.map((point) => ({ ...point, x: point.x + dx, y: point.y + dy }));
  return { road: { ...road, points }, size: { w, h }, length: centre.length };
}
