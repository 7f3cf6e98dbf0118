// Joins a file's figures end to end, and tells the circuit from pit lanes and decoration.

import { InputError } from '../../formats/input-error.ts';
import { shorten } from '../../formats/schema.ts';
import { distance, overlaps } from '../../sim/geometry.ts';
import { boundsOf } from '../bounds.ts';
import { counted, extentOf, type Figure, lengthOf, type Place, turnOf } from './line.ts';

/** Only so many of the longest figures are looked at, since each is tried against every other. */
const MOST_FIGURES = 3000;
/** Ends meet within this share of the extent of the figures. */
const JOINT = 0.01;
/** A loop elsewhere that scores this share of the best could as well be the one that is meant. */
const RIVAL = 0.7;
const PIT_LANE = /(\b|_)(pits?|paddock|box(en)?)(\b|_|lane|gasse)/i;
const WEIGHTS = { pitLane: 0.1, open: 0.5 };
/** No drawing or survey has larger numbers, and sums of these stay exact enough. */
const FURTHEST = 1e12;

interface Part extends Figure {
  /** In the file. */
  order: number;
  length: number;
  isTurned?: boolean;
}

export function pickCircuit(figures: Figure[], notes: string[]): Figure {
  const parts = figures
    .map((figure, order) => ({ ...figure, order, places: distinct(figure.places) }))
    .filter(({ places }) => places.length > 1)
    .map((part) => ({
      ...part,
      length: lengthOf(part),
      weight: part.weight * (isPitLane(part) ? WEIGHTS.pitLane : 1),
    }))
    .sort((a, b) => b.length * b.weight - a.length * a.weight);
  if (parts.length === 0) throw new InputError('', 'a road needs at least 2 points that are apart');
  const chains = chainsOf(parts.slice(0, MOST_FIGURES)).sort((a, b) => scoreOf(b) - scoreOf(a));
  const [best, ...others] = chains;
  const box = boundsOf(best.places);
  const rivals = others.filter(
    (other) =>
      other.closed === best.closed &&
      scoreOf(other) >= RIVAL * scoreOf(best) &&
      !overlaps(boundsOf(other.places), box),
  );
  if (rivals.length > 0) {
    const names = [best, ...rivals].flatMap(({ name }) => (name ? `"${shorten(name)}"` : []));
    const such = names.length > 1 ? `, such as ${names[0]} and ${names[1]}` : '';
    const reason = `it holds ${rivals.length + 1} separate lines of much the same length${such}; keep only one circuit in the file`;
    throw new InputError('', reason);
  }
  if (others.length > 0)
    notes.push(`took the main line, and left out ${counted(others.length, 'other')}`);
  return best;
}

function isPitLane({ name = '' }: Figure): boolean {
  return PIT_LANE.test(name);
}

function scoreOf({ length, weight, closed }: Part): number {
  return length * weight * (closed ? 1 : WEIGHTS.open);
}

function distinct(places: Place[]): Place[] {
  if (!places.every(({ x, y }) => Math.abs(x) + Math.abs(y) < FURTHEST))
    throw new InputError('', 'a coordinate is too large');
  return places.filter((place, i) => i === 0 || distance(place, places[i - 1]) > 0);
}

function chainsOf(parts: Part[]): Part[] {
  const endsMeet = (first: Part, last: Part, reach: number): boolean =>
    distance(first.places[0], last.places[last.places.length - 1]) <= reach;
  const loops = parts.filter(
    (part) => part.closed || endsMeet(part, part, JOINT * extentOf(part.places)),
  );
  const free = new Set(parts);
  for (const loop of loops) free.delete(loop);
  const reach = JOINT * extentOf([...free].flatMap(({ places }) => places));
  const chains = loops.map((loop) => ({ ...loop, closed: true }));
  for (const seed of free) {
    free.delete(seed);
    let [chain, length] = [[seed], seed.length];
    const isLoop = (): boolean =>
      endsMeet(chain[0], chain[chain.length - 1], Math.min(reach, JOINT * length));
    // It grows at one end, and then, turned round, at the other.
    for (let end = 0; end < 2; end++) {
      while (!isLoop()) {
        const next = takeNext(chain[chain.length - 1], free, reach);
        if (!next) break;
        chain.push(next);
        length += next.length;
      }
      chain = chain.map(turned).reverse();
    }
    chains.push({ ...seed, length, closed: isLoop(), places: placesOf(chain, isLoop()) });
  }
  return chains;
}

/** At a fork the circuit goes straight on, and a pit lane turns off. */
function takeNext(last: Part, free: Set<Part>, reach: number): Part | undefined {
  const [before, end] = last.places.slice(-2);
  let best: { part: Part; cost: number; isTurned: boolean } | undefined;
  for (const part of free) {
    const { places } = part;
    for (const isTurned of [false, true]) {
      const gap = distance(end, places[isTurned ? places.length - 1 : 0]);
      if (gap > reach || isPitLane(part) !== isPitLane(last)) continue;
      const turn = Math.abs(turnOf(before, end, places[isTurned ? places.length - 2 : 1]));
      // A second copy of a line, such as its border, leads straight back along it.
      const isCopy = turn > 3 && Math.abs(part.length - last.length) < reach;
      const cost = (2 * gap) / reach + turn;
      if (!isCopy && (!best || cost < best.cost)) best = { part, cost, isTurned };
    }
  }
  if (!best) return undefined;
  free.delete(best.part);
  return best.isTurned ? turned(best.part) : best.part;
}

function turned(part: Part): Part {
  return { ...part, places: part.places.toReversed(), isTurned: !part.isTurned };
}

/** The way that most of it runs in the file, and for a loop, from the part that comes first there. */
function placesOf(chain: Part[], closed: boolean): Place[] {
  const forwards = chain.reduce((sum, part) => sum + (part.isTurned ? -1 : 1) * part.length, 0);
  const parts = forwards < 0 ? chain.map(turned).reverse() : chain;
  const earliest = Math.min(...parts.map(({ order }) => order));
  const first = closed ? parts.findIndex(({ order }) => order === earliest) : 0;
  return [...parts.slice(first), ...parts.slice(0, first)].flatMap(({ places }, i) =>
    places.slice(i === 0 ? 0 : 1),
  );
}
