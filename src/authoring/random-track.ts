import { distance, distanceToRect, type Point } from '../sim/geometry.ts';
import { lerp } from '../sim/maths.ts';
import { createGenerator, type Generator, pick, random } from '../sim/random.ts';
import {
  LANDSCAPES,
  type Landscape,
  type Surface,
  type SurfaceKind,
  type Track,
} from '../sim/track.ts';
import { BORDER, Paving } from './paving.ts';
import { randomCircuit } from './random-circuit.ts';
import { layRoad } from './road-brush.ts';

/** Columns and rows of blocks for the road to wind among; the small ones come up most. */
const TOWNS = [
  [4, 2],
  [3, 3],
  [3, 3],
  [4, 3],
  [4, 3],
  [5, 4],
] as const;
/** Each is two tiles of the paving. */
const WIDTHS = [80, 80, 90, 100];
/** Tiles from one street to the next: 3 makes a hairpin, and 8 a straight. */
const BLOCKS = [3, 4, 5, 5, 6, 8];
const SWEEP_CHANCE = 0.55;
/** Units round the start that are kept as plain road. */
const CLEAR_OF_START = 180;

const LOCAL_COLOUR: Record<Landscape, { places: string[]; surfaces: SurfaceKind[] }> = {
  meadow: {
    places: ['Clover', 'Willow', 'Bramble', 'Foxglove', 'Heron', 'Orchard', 'Thistle', 'Larkspur'],
    surfaces: ['grass', 'gravel'],
  },
  desert: {
    places: ['Mesa', 'Coyote', 'Saguaro', 'Mirage', 'Ochre', 'Scorpion', 'Dune', 'Sidewinder'],
    surfaces: ['gravel'],
  },
  alpine: {
    places: ['Glacier', 'Ibex', 'Larch', 'Marmot', 'Granite', 'Cornice', 'Juniper', 'Edelweiss'],
    surfaces: ['ice', 'gravel'],
  },
  coast: {
    places: ['Coral', 'Pelican', 'Lagoon', 'Driftwood', 'Harbour', 'Marlin', 'Seashell', 'Breaker'],
    surfaces: ['gravel'],
  },
  autumn: {
    places: ['Maple', 'Acorn', 'Russet', 'Harvest', 'Cider', 'Chestnut', 'Amber', 'Bracken'],
    surfaces: ['grass', 'gravel'],
  },
  dusk: {
    places: ['Lantern', 'Vesper', 'Ember', 'Firefly', 'Twilight', 'Nightjar', 'Neon', 'Skyline'],
    surfaces: ['grass', 'gravel'],
  },
};
const VENUES = ['Ring', 'Park', 'Run', 'Loop', 'Raceway', 'Bends', 'Pass', 'Hollow', 'Trail'];

/** The same seed gives the same track. */
export function randomTrack(seed: number): Track {
  const generator = createGenerator(seed);
  const setting = pick(generator, LANDSCAPES);
  const name = `${pick(generator, LOCAL_COLOUR[setting].places)} ${pick(generator, VENUES)}`;
  const [columns, rows] = pick(generator, TOWNS);
  const tile = pick(generator, WIDTHS) / 2;
  const circuit = randomCircuit(generator, columns, rows);
  const xs = streetsOf(generator, circuit, 'x');
  const ys = streetsOf(generator, circuit, 'y');
  const sideOf = (streets: number[]): number =>
    (streets[streets.length - 1] + 1) * tile + 2 * BORDER;
  const size = { w: sideOf(xs), h: sideOf(ys) };
  const paving = new Paving(2 * tile, size);
  const nodes = circuit.map(({ x, y }) => ({ x: xs[x], y: ys[y] }));
  const corners = swept(generator, nodes).map((node) => paving.pointOf(node));
  const road = layRoad({ corners, isLoop: true }, paving);
  const surfaces = patchesOn(generator, corners, tile, LOCAL_COLOUR[setting].surfaces).filter(
    (patch) => distanceToRect(patch, road.start.x, road.start.y) > CLEAR_OF_START,
  );
  return { name, setting, size, laps: columns * rows > 12 ? 2 : 3, ...road, surfaces };
}

/** The node of the paving that each street runs along. The first in use is next to the border. */
function streetsOf(generator: Generator, circuit: Point[], axis: keyof Point): number[] {
  const used = circuit.map((corner) => corner[axis]);
  const streets: number[] = new Array(Math.min(...used) + 1).fill(2);
  while (streets.length <= Math.max(...used)) {
    streets.push(streets[streets.length - 1] + pick(generator, BLOCKS));
  }
  return streets;
}

/** Cuts across some corners, as far as leaves a wall between that and the rest of the road. */
function swept(generator: Generator, nodes: Point[]): Point[] {
  return nodes.flatMap((node, index) => {
    const ends = [nodes.at(index - 1) as Point, nodes[(index + 1) % nodes.length]];
    const isInside = (other: Point): boolean =>
      ends.every(
        (end) => (other.x - node.x) * (end.x - node.x) + (other.y - node.y) * (end.y - node.y) > 0,
      );
    const room = Math.min(
      ...ends.map((end) => (distance(node, end) - 1) / 2),
      ...nodes
        .filter(isInside)
        .map((other) => Math.abs(other.x - node.x) + Math.abs(other.y - node.y) - 6),
    );
    const cut = Math.floor(Math.min(room, 4));
    if (cut < 2 || random(generator) > SWEEP_CHANCE) return node;
    return ends.map((end) => ({
      x: node.x + cut * Math.sign(end.x - node.x),
      y: node.y + cut * Math.sign(end.y - node.y),
    }));
  });
}

/** Stretches of some straights. Grass, which is slow, leaves half of the road to go round it. */
function patchesOn(
  generator: Generator,
  corners: Point[],
  tile: number,
  kinds: SurfaceKind[],
): Surface[] {
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const tiles = distance(from, to) / tile;
    if ((from.x !== to.x && from.y !== to.y) || tiles < 5 || random(generator) > 0.45) return [];
    const kind = pick(generator, kinds);
    // Ice ends well before the corner, so that there is road to brake on.
    const long = Math.min(tiles - (kind === 'ice' ? 3 : 2), 4);
    const [a, b] = [1, 1 + long].map((gone) => ({
      x: Math.round(lerp(from.x, to.x, gone / tiles)),
      y: Math.round(lerp(from.y, to.y, gone / tiles)),
    }));
    const wide = kind === 'grass' ? tile : 2 * tile;
    const side = kind === 'grass' ? pick(generator, [0, tile]) : tile;
    return from.y === to.y
      ? { x: Math.min(a.x, b.x), y: a.y - side, w: long * tile, h: wide, kind }
      : { x: a.x - side, y: Math.min(a.y, b.y), w: wide, h: long * tile, kind };
  });
}
