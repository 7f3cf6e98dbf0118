// What an object is for, and where it comes in an order, going by the words that people use.

import { shorten } from '../../formats/schema.ts';
import { SURFACES, type SurfaceKind } from '../../sim/track.ts';
import { asNumber, type Labelled, type Layer, type MapObject } from './map.ts';

export type Role = 'wall' | 'finish' | 'gate' | 'start' | SurfaceKind;

function anyOf(words: string): RegExp {
  return new RegExp(`\\b(?:${words})s?\\b`);
}

/** The first match wins, so an "ice wall" is a wall and a "start gate" is a gate. */
const ROLE_WORDS: [Role, RegExp][] = [
  ['wall', anyOf('wall|obstacle|barrier|collision|collider')],
  ['finish', anyOf('finish(?:line)?')],
  ['gate', anyOf('check ?point|gate')],
  ['start', anyOf('(?:player)?(?:start|starting|spawn)(?:point|position)?|player')],
  ...Object.keys(SURFACES).map((kind): [Role, RegExp] => [kind as Role, anyOf(kind)]),
];
const ROLE_PROPERTIES = ['role', 'kind', 'type', 'surface'];
const ORDER_PROPERTY = /^(?=.)(?:checkpoint|gate|cp)?(?:number|num|no|index|order|sequence|id)?$/;

const layerRoles = new WeakMap<Layer, Role | undefined>();

/** The nearest label wins: the object's own, then its layer's, then that of each group round it. */
export function roleOf(object: MapObject): Role | undefined {
  return ownRole(object) ?? layerRole(object.layer);
}

function layerRole(layer: Layer): Role | undefined {
  if (!layerRoles.has(layer)) {
    layerRoles.set(layer, ownRole(layer) ?? (layer.group && layerRole(layer.group)));
  }
  return layerRoles.get(layer);
}

function ownRole({ kind, name, properties }: Labelled): Role | undefined {
  for (const label of [kind, ...ROLE_PROPERTIES.map((key) => properties.get(key)), name]) {
    if (typeof label !== 'string' || label === '') continue;
    const words = label
      .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
      .replace(/[^\p{L}]/gu, ' ')
      .toLowerCase();
    const found = ROLE_WORDS.find(([, pattern]) => pattern.test(words));
    if (found) return found[0];
  }
  return undefined;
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
