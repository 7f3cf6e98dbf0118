import type { Draft } from '../formats/track-file.ts';
import { HALF_WIDTH } from '../sim/car.ts';
import { centreOf, overlaps, type Point } from '../sim/geometry.ts';
import { error, type Problem, warning } from './problem.ts';
import type { Regions } from './regions.ts';
import type { Slot } from './slots.ts';
import { capitalised, gateSubject } from './subjects.ts';

/** The gates that a car cannot get to, and which of `slots` it would want to get through. */
export function reachProblems(
  draft: Draft,
  regions: Regions,
  start: Point | undefined,
  slots: Slot[],
): Problem[] {
  const home = start && regions.at(start);
  const ways = waysThroughSlots(slots, regions, home);
  const causes = new Map<Slot, string>();
  const problems = draft.checkpoints.flatMap((gate, index) => {
    const fault = (kind: string, text: string): Problem => {
      const { name, mark } = gateSubject(draft, index);
      return error(kind, `${capitalised(name)} ${text}.`, mark);
    };
    if (!overlaps(gate, { x: 0, y: 0, ...draft.size }))
      return fault('gate-off-ground', 'is off the ground');
    const around = regions.within(gate, home);
    if (around.size === 0)
      return fault(
        'gate-in-wall',
        'is in a wall, or so close to one that the car’s centre cannot enter it',
      );
    if (home === undefined || around.has(home)) return [];
    const slot = [...around].map((region) => ways.get(region)).find(Boolean);
    if (slot && !causes.has(slot)) causes.set(slot, gateSubject(draft, index).name);
    const why = slot
      ? `the way there is through a gap narrower than the car, ${placeOf(slot)}`
      : 'walls close it off from the start';
    return fault('gate-out-of-reach', `is out of reach: ${why}`);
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

function slotProblem(slot: Slot, gate: string | undefined): Problem {
  const width = Math.floor(slot.width * 10 + 1e-6) / 10;
  const fact = `The gap ${placeOf(slot)} is ${width} wide, and the car is ${2 * HALF_WIDTH}.`;
  const effect = gate === undefined ? '' : ` It keeps the car from ${gate}.`;
  return warning('narrow-gap', fact + effect, { area: slot.area });
}

function placeOf({ area }: Slot): string {
  const { x, y } = centreOf(area);
  return `at (${Math.round(x)}, ${Math.round(y)})`;
}
