import type { Point } from '../sim/geometry.ts';
import { type Generator, random } from '../sim/random.ts';

/** Of the blocks, the share that the circuit goes round. */
const FILL = 0.62;
const DRAWS = 40;
/** How often a circuit may cross itself. */
const CROSSING_CHANCE = 0.35;

/**
 * The corners of a closed circuit along the streets of a town of blocks: the outline of some of
 * them, drawn at random. Of many such, it is the one with most road and most corners.
 */
export function randomCircuit(generator: Generator, columns: number, rows: number): Point[] {
  const crossings = random(generator) < CROSSING_CHANCE ? 1 : 0;
  let [best, bestScore]: [Point[], number] = [[], -Infinity];
  for (let draw = 0; draw < DRAWS; draw++) {
    const blocks = Array.from({ length: columns * rows }, () => random(generator) < FILL);
    blocks[Math.floor(random(generator) * columns)] = true;
    const streets = outlineOf(blocks, columns);
    const corners = streets.filter((_, index) => {
      const [before, after] = [
        streets.at(index - 1) as Point,
        streets[(index + 1) % streets.length],
      ];
      return before.x !== after.x && before.y !== after.y;
    });
    const crossed = streets.length - new Set(streets.map(({ x, y }) => `${x} ${y}`)).size;
    // Corners count only up to a point, as a lap needs its straights too.
    const twists = Math.min(corners.length, 0.6 * streets.length);
    const score = streets.length + twists - 10 * Math.abs(crossed - crossings);
    if (score > bestScore) [best, bestScore] = [corners, score];
  }
  return random(generator) < 0.5 ? best : best.reverse();
}

/** Each junction on the way round. Where two blocks touch at a corner, it goes straight across. */
function outlineOf(blocks: boolean[], columns: number): Point[] {
  const isIn = (x: number, y: number): boolean =>
    x > 0 && x < columns && blocks[Math.floor(y) * columns + Math.floor(x)] === true;
  const isEdge = ({ x, y }: Point, way: Point): boolean =>
    isIn(x + (way.x - way.y) / 2, y + (way.y + way.x) / 2) !==
    isIn(x + (way.x + way.y) / 2, y + (way.y - way.x) / 2);
  const first = { x: blocks.indexOf(true), y: 0 };
  const junctions: Point[] = [];
  let [at, way] = [first, { x: 1, y: 0 }];
  do {
    junctions.push(at);
    at = { x: at.x + way.x, y: at.y + way.y };
    const turns = [way, { x: -way.y, y: way.x }, { x: way.y, y: -way.x }];
    way = turns.find((turn) => isEdge(at, turn)) as Point;
  } while (at.x !== first.x || at.y !== first.y);
  return junctions;
}
