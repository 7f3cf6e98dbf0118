import { HALF_WIDTH } from '../sim/car.ts';
import { centreOf, overlaps, type Point } from '../sim/geometry.ts';
import type { Track } from '../sim/track.ts';
import type { Walls } from '../sim/walls.ts';
import { error, gateMark, type Problem, warning } from './problem.ts';
import { Regions } from './regions.ts';
import type { Slot } from './slots.ts';

/** The gates that a car cannot get to, and which of `slots` it would want to get through. */
export function reachProblems(
  { size, checkpoints }: Pick<Track, 'size' | 'checkpoints'>,
  walls: Walls,
  start: Point | undefined,
  slots: Slot[],
): Problem[] {
  const regions = new Regions(walls.rects, size);
  const home = start && regions.at(start);
  const ways = waysThroughSlots(slots, regions, home);
  const causes = new Map<Slot, number>();
  const problems = checkpoints.flatMap((gate, index) => {
    const [name, mark] = [`Gate ${index + 1}`, gateMark(checkpoints, index)];
    if (!overlaps(gate, { x: 0, y: 0, ...size })) {
      return error('gate-off-ground', `${name} is off the ground.`, mark);
    }
    const around = regions.within(gate);
    if (around.size === 0) {
      const message = `${name} is in a wall, or so close to one that the car’s centre cannot enter it.`;
      return error('gate-in-wall', message, mark);
    }
    if (home === undefined || around.has(home)) return [];
    const slot = [...around].map((region) => ways.get(region)).find(Boolean);
    if (slot && !causes.has(slot)) causes.set(slot, index);
    const why = slot
      ? `the way there is through a gap narrower than the car, ${placeOf(slot)}`
      : 'walls close it off from the start';
    return error('gate-out-of-reach', `${name} is out of reach: ${why}.`, mark);
  });
  const borderHome = (slot: Slot): boolean =>
    home === undefined || slot.mouths.some((mouth) => regions.at(mouth) === home);
  const listed = new Set([...causes.keys(), ...slots.filter(borderHome)]);
  return [...problems, ...[...listed].map((slot) => slotProblem(slot, causes.get(slot)))];
}

/** For each region that only slots lead to, the first of those on the way from `home`. */
function waysThroughSlots(
  slots: Slot[],
  regions: Regions,
  home: number | undefined,
): Map<number | undefined, Slot | undefined> {
  const exits = new Map<number | undefined, [Slot, number][]>();
  for (const slot of slots) {
    const ends = slot.mouths.map((mouth) => regions.at(mouth));
    for (const [from, to] of [ends, ends.toReversed()]) {
      if (from === undefined || to === undefined) continue;
      if (!exits.has(from)) exits.set(from, []);
      exits.get(from)?.push([slot, to]);
    }
  }
  const ways = new Map<number | undefined, Slot | undefined>([[home, undefined]]);
  for (const [region, first] of ways) {
    for (const [slot, to] of exits.get(region) ?? []) {
      if (!ways.has(to)) ways.set(to, first ?? slot);
    }
  }
  return ways;
}

function slotProblem(slot: Slot, gate: number | undefined): Problem {
  const width = Math.floor(slot.width * 10 + 1e-6) / 10;
  const fact = `The gap ${placeOf(slot)} is ${width} wide, and the car is ${2 * HALF_WIDTH}.`;
  const effect = gate === undefined ? '' : ` It keeps the car from gate ${gate + 1}.`;
  return warning('narrow-gap', fact + effect, { area: slot.area });
}

function placeOf({ area }: Slot): string {
  const { x, y } = centreOf(area);
  return `at (${Math.round(x)}, ${Math.round(y)})`;
}
