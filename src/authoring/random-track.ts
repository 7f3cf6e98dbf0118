import { PLAIN_ROAD } from '../formats/road-file.ts';
import { type Draft, parseTrack, trackToJson } from '../formats/track-file.ts';
import { distance, type Point } from '../sim/geometry.ts';
import { cos, lerp, sin, TAU } from '../sim/maths.ts';
import { createGenerator, type Generator, pick, random } from '../sim/random.ts';
import type { RoadSide, RoadSurface } from '../sim/road.ts';
import { LANDSCAPES, type Landscape, type Track } from '../sim/track.ts';
import { centreLineOf } from '../track/roads/curve.ts';
import { randomCircuit } from './random-circuit.ts';
import { type Corner, roundedRoad } from './rounded-road.ts';

/** Columns and rows of blocks for the road to wind among. */
const TOWNS = [
  [3, 2],
  [4, 2],
  [3, 3],
  [4, 3],
] as const;
const WIDTHS = [80, 90, 100];
/** Units from one street to the next: the least makes a hairpin, and the most a straight. */
const BLOCKS = [270, 270, 380, 480, 620, 800];
/** The share of its shorter street by which a corner is moved, so that few are square. */
const JITTER = 0.17;
/** Units: a slow corner's radius, a middling one's and two sweepers'. A bend takes what room there is. */
const RADII = [90, 150, 280, 450];
/** Units: the length of one swing of a set of esses, and how far it goes to each side. */
const SWING = 250;
const SWAY = 55;
/** Units of ground round the road's centre line. */
const MARGIN = 150;

const LOCAL_COLOUR: Record<Landscape, { places: string[]; loose: RoadSurface }> = {
  meadow: {
    places: ['Clover', 'Willow', 'Bramble', 'Foxglove', 'Heron', 'Orchard', 'Thistle', 'Larkspur'],
    loose: 'gravel',
  },
  desert: {
    places: ['Mesa', 'Coyote', 'Saguaro', 'Mirage', 'Ochre', 'Scorpion', 'Dune', 'Sidewinder'],
    loose: 'gravel',
  },
  alpine: {
    places: ['Glacier', 'Ibex', 'Larch', 'Marmot', 'Granite', 'Cornice', 'Juniper', 'Edelweiss'],
    loose: 'ice',
  },
  coast: {
    places: ['Coral', 'Pelican', 'Lagoon', 'Driftwood', 'Harbour', 'Marlin', 'Seashell', 'Breaker'],
    loose: 'gravel',
  },
  autumn: {
    places: ['Maple', 'Acorn', 'Russet', 'Harvest', 'Cider', 'Chestnut', 'Amber', 'Bracken'],
    loose: 'gravel',
  },
  dusk: {
    places: ['Lantern', 'Vesper', 'Ember', 'Firefly', 'Twilight', 'Nightjar', 'Neon', 'Skyline'],
    loose: 'gravel',
  },
};
const VENUES = ['Ring', 'Park', 'Run', 'Loop', 'Raceway', 'Bends', 'Pass', 'Hollow', 'Trail'];

/** The same seed gives the same track. */
export function randomTrack(seed: number): Track {
  const generator = createGenerator(seed);
  const setting = pick(generator, LANDSCAPES);
  const { places, loose } = LOCAL_COLOUR[setting];
  const name = `${pick(generator, places)} ${pick(generator, VENUES)}`;
  const side = pick<RoadSide>(generator, ['wall', 'grass', 'grass']);
  const plain = {
    ...PLAIN_ROAD,
    width: pick(generator, WIDTHS),
    left: side,
    right: side,
    runOff: 24,
  };
  const polygon = fromLongestSide(polygonOf(generator));
  const looseSide =
    random(generator) < (loose === 'ice' ? 1 : 0.4) ? 2 + Math.floor(random(generator) * 3) : -1;
  const start = { ...plain, ...along(polygon[0], polygon[1], 0.5), radius: 0 };
  const corners = [...polygon.slice(1), polygon[0]].flatMap((place, i, all): Corner[] => {
    const next = all[(i + 1) % all.length];
    const isStartNext = i === all.length - 1;
    const surface = i === looseSide && !isStartNext ? loose : 'tarmac';
    const room = Math.min(distance(place, next), distance(place, all.at(i - 1) as Point));
    const radius = Math.min(0.6 * room, isStartNext || i === 0 ? RADII[1] : pick(generator, RADII));
    const corner: Corner = { ...plain, ...place, radius, outside: radius < 200 ? 'gravel' : side };
    // Ice lies only on a straight, and ends well before the corner.
    if (surface === 'ice') return [corner, ...icePatch(corner, next)];
    const esses = isStartNext || random(generator) < 0.4 ? [] : essesBetween(place, next);
    return [corner, ...esses.map((swing) => ({ ...plain, ...swing, radius: 300 }))].map((each) => ({
      ...each,
      surface,
    }));
  });
  const road = roundedRoad([start, ...corners], true);
  const { sections = [], length = 0 } = centreLineOf(road) ?? {};
  const [xs, ys] = [sections.map(({ x }) => x), sections.map(({ y }) => y)];
  const [left, top] = [xs, ys].map((all) => Math.floor(Math.min(...all)) - MARGIN);
  const points = road.points.map((point) => ({ ...point, x: point.x - left, y: point.y - top }));
  const [w, h] = [Math.max(...xs) - left, Math.max(...ys) - top].map(
    (far) => Math.ceil(far) + MARGIN,
  );
  const draft: Draft = {
    ...{ name, setting, size: { w, h }, laps: length > 6000 ? 2 : 3 },
    ...{ roads: [{ ...road, points }], checkpoints: [], walls: [], surfaces: [] },
  };
  return parseTrack(trackToJson(draft));
}

/** The corners of a circuit through a town's streets, each moved a little, and the whole turned. */
function polygonOf(generator: Generator): Point[] {
  const [columns, rows] = pick(generator, TOWNS);
  const [xs, ys] = [columns, rows].map((blocks) => {
    const streets = [0];
    while (streets.length <= blocks)
      streets.push(streets[streets.length - 1] + pick(generator, BLOCKS));
    return streets;
  });
  const gapAt = (streets: number[], at: number): number =>
    Math.min(streets[at] - (streets[at - 1] ?? -500), (streets[at + 1] ?? Infinity) - streets[at]);
  const moved = (streets: number[], at: number): number =>
    streets[at] + (2 * random(generator) - 1) * JITTER * gapAt(streets, at);
  const turn = (random(generator) - 0.5) * (TAU / 10);
  return randomCircuit(generator, columns, rows).map((junction) => {
    const [x, y] = [moved(xs, junction.x), moved(ys, junction.y)];
    return { x: x * cos(turn) - y * sin(turn), y: x * sin(turn) + y * cos(turn) };
  });
}

function fromLongestSide(polygon: Point[]): Point[] {
  const sides = polygon.map((from, i) => distance(from, polygon[(i + 1) % polygon.length]));
  const first = sides.indexOf(Math.max(...sides));
  return [...polygon.slice(first), ...polygon.slice(0, first)];
}

/** None unless there is room for two swings. */
function essesBetween(from: Point, to: Point): Point[] {
  const size = distance(from, to);
  const swings = Math.min(4, Math.floor(size / SWING) - 1);
  return Array.from({ length: swings < 2 ? 0 : swings }, (_, swing) => {
    const { x, y } = along(from, to, 0.5 + ((swing - (swings - 1) / 2) * SWING) / size);
    const aside = (swing % 2 ? SWAY : -SWAY) / size;
    return { x: x - (to.y - from.y) * aside, y: y + (to.x - from.x) * aside };
  });
}

function icePatch(from: Corner, to: Point): Corner[] {
  if (distance(from, to) < 2 * SWING) return [];
  const plain = { ...from, radius: 0, outside: undefined };
  return [
    { ...plain, ...along(from, to, 0.35), surface: 'ice' },
    { ...plain, ...along(from, to, 0.55) },
  ];
}

function along(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
