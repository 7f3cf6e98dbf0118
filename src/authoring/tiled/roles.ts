// What an object is for, and where it comes in an order, going by the words that people use.

import { shorten } from '../../formats/schema.ts';
import { SURFACES, type SurfaceKind } from '../../sim/track.ts';
import { asNumber, type Labelled, type Layer, type MapObject, type Shape } from './map.ts';

export type Role = 'wall' | 'finish' | 'gate' | 'start' | 'road' | SurfaceKind;
export type LayerRole = Role | 'skip';

/** By the layer's name, in any case. A group's role is that of the layers in it. */
export type LayerRoles = ReadonlyMap<string, LayerRole>;

const SURFACE_KINDS = Object.keys(SURFACES) as SurfaceKind[];
export const LAYER_ROLES: LayerRole[] = [
  'wall',
  'gate',
  'finish',
  'start',
  'road',
  ...SURFACE_KINDS,
  'skip',
];

/** How an object came by its role. A guess counts only where the map has nothing surer. */
export interface RoleMatch {
  role: LayerRole;
  by: 'choice' | 'name' | 'guess';
}

type Vocabulary = [role: Role, words: RegExp, onlyFor?: Shape[]][];

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(?:${words})s?\\b`);
}

/** The first match wins, so an "ice wall" is a wall and a "start gate" is a gate. */
const ROLE_WORDS: Vocabulary = [
  ['wall', anyOf('wall|obstacle|barrier|collision|collider')],
  ['finish', anyOf('finish(?:line)?')],
  ['gate', anyOf('check ?point|gate')],
  ['start', anyOf('(?:player)?(?:start|starting|spawn)(?:point|position)?|player')],
  ...SURFACE_KINDS.map((kind): [Role, RegExp] => [kind, anyOf(kind)]),
];
const LINES: Shape[] = ['polyline', 'polygon'];
/** A rect called "border" or "road" is the ground within it, so some words count only for lines. */
const LIKELY_WORDS: Vocabulary = [
  ['wall', anyOf('fence|solid|collidable')],
  ['wall', anyOf('border|boundary|boundaries|bound|edge|outline'), LINES],
  ['gate', anyOf('cp|chk|lap|lapbox|lapline')],
  ['finish', anyOf('goal')],
  ['road', anyOf('way ?point|wp|section|sector|(?:racing|race|centre|center) ?line')],
  ['road', anyOf('path|route'), [...LINES, 'point']],
  ['road', anyOf('road|track'), ['polyline']],
  ['start', anyOf('grid|pole')],
];
const FOR_RIVALS = anyOf('ai|bot|cpu|npc|enemy|opponent');
const ROLE_PROPERTIES = ['role', 'kind', 'type', 'surface'];
const ORDER_PROPERTY = /^(?=.)(?:checkpoint|gate|cp)?(?:number|num|no|index|order|sequence|id)?$/;

/** Each layer's labels are read once, however many objects it has. */
const matches = new WeakMap<Labelled, Map<Vocabulary, Vocabulary>>();

export function roleMatchOf(object: MapObject, chosen?: LayerRole): RoleMatch | undefined {
  if (chosen) {
    // People keep the start and the finish line in whichever layer is at hand.
    const own = matchesIn(object, ROLE_WORDS)[0]?.[0];
    const keepsOwn = chosen !== 'skip' && (own === 'start' || own === 'finish');
    return { role: keepsOwn ? own : chosen, by: 'choice' };
  }
  if (isCurve(object)) return { role: 'road', by: 'name' };
  const named = roleIn(object, ROLE_WORDS);
  if (named) return { role: named, by: 'name' };
  const isNumberedLine = object.vertices.length === 2 && /^\d+$/.test(object.name);
  const guessed = roleIn(object, LIKELY_WORDS) ?? (isNumberedLine ? 'road' : undefined);
  return guessed && { role: guessed, by: 'guess' };
}

/** Whether its vertices are a road's own points, as in an exported map. */
export function isCurve({ shape, properties }: MapObject): boolean {
  return LINES.includes(shape) && String(properties.get('roadpoints')) === 'true';
}

export function hasOwnRole(object: MapObject): boolean {
  return matchesIn(object, ROLE_WORDS).length > 0;
}

export function isForRivals({ name }: Layer): boolean {
  return FOR_RIVALS.test(wordsOf(name));
}

/** The nearest label wins: the object's own, then its layer's, then that of each group round it. */
function roleIn(object: MapObject, vocabulary: Vocabulary): Role | undefined {
  const fitting = (one: Labelled): Role | undefined =>
    matchesIn(one, vocabulary).find(([, , shapes]) => shapes?.includes(object.shape) ?? true)?.[0];
  let role = fitting(object);
  for (let layer: Layer | undefined = object.layer; layer && !role; layer = layer.group)
    role = fitting(layer);
  return role;
}

function matchesIn(labelled: Labelled, vocabulary: Vocabulary): Vocabulary {
  const known = matches.get(labelled) ?? new Map<Vocabulary, Vocabulary>();
  const { kind, name, properties } = labelled;
  const found =
    known.get(vocabulary) ??
    [kind, ...ROLE_PROPERTIES.map((key) => properties.get(key)), name].flatMap((label) => {
      const words = typeof label === 'string' && wordsOf(label);
      return words ? vocabulary.filter(([, pattern]) => pattern.test(words)) : [];
    });
  matches.set(labelled, known.set(vocabulary, found));
  return found;
}

function wordsOf(label: string): string {
  return label
    .replace(/([a-z]|\bAI)([A-Z][a-z])/g, '$1 $2')
    .replace(/[^\p{L}]/gu, ' ')
    .toLowerCase();
}

/** From a property such as `checkpointNumber`, or else the last number in a name or its kind. */
export function numberOf({ name, kind, properties, layer }: MapObject): number | undefined {
  for (const [key, value] of properties) {
    const number = asNumber(value);
    if (ORDER_PROPERTY.test(key) && Number.isFinite(number)) return number as number;
  }
  // Some maps give each gate a layer of its own.
  const written = [name, kind, shorten(layer.name)]
    .map((label) => label.match(/\d+(?:\.\d+)?/g)?.at(-1))
    .find(Boolean);
  return written === undefined ? undefined : Number(written);
}
