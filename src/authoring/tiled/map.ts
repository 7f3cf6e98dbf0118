// Validates a map in the shape of Tiled's JSON format, and flattens its tree of layers.

import * as v from 'valibot';
import { InputError, within } from '../../formats/input-error.ts';
import {
  between,
  flag,
  isObject,
  list,
  mustBe,
  parse,
  shorten,
  text,
} from '../../formats/schema.ts';
import type { Point, Rect, Size } from '../../sim/geometry.ts';

/** An object is a rectangle unless it has one of these fields. */
export const SHAPES = [
  'template',
  'gid',
  'point',
  'ellipse',
  'capsule',
  'polygon',
  'polyline',
  'text',
] as const;

export type Shape = (typeof SHAPES)[number] | 'rectangle';

/** By name, in lower case and with nothing but its letters. */
type Properties = ReadonlyMap<string, unknown>;

export interface Labelled {
  name: string;
  /** What Tiled calls its type or its class. */
  kind: string;
  properties: Properties;
  /** Itself, or by a layer that it is in. */
  hidden: boolean;
}

export interface Layer extends Labelled {
  type: string;
  /** Pixels, with those of the groups round it. */
  offset: Point;
  group?: Layer;
}

/** In pixels from the map's origin, before it is rotated. */
export interface MapObject extends Labelled, Rect {
  id?: number;
  shape: Shape;
  /** Degrees clockwise about `x` and `y`. */
  rotation: number;
  layer: Layer;
}

export interface TiledMap {
  orientation: string;
  infinite: boolean;
  /** Pixels. */
  size: Size;
  tile: Size;
  properties: Properties;
  layers: Layer[];
  objects: MapObject[];
}

const MAX_DEPTH = 100;
/** Layers and objects together, used or not: a file of 5 MB can hold over a million. */
const MAX_ITEMS = 100_000;
const MAX_PIXELS = 1e9;

/** XML has only text, and people type numbers into text properties. Anything else is unchanged. */
export function asNumber(value: unknown): unknown {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN;
  return Number.isNaN(number) ? value : number;
}

const numeric = v.pipe(v.unknown(), v.transform(asNumber));
const signed = v.nullish(v.pipe(numeric, between(-MAX_PIXELS, MAX_PIXELS)), 0);
const unsigned = v.nullish(v.pipe(numeric, between(0, MAX_PIXELS)), 0);
const label = v.nullish(text, '');
const items = v.nullish(list(v.unknown()), []);
const properties = v.pipe(
  v.unknown(),
  // Before version 1.2, Tiled wrote them as one object.
  v.transform((given) =>
    isObject(given) ? Object.entries(given).map(([name, value]) => ({ name, value })) : given,
  ),
  list(v.object({ name: label, value: v.optional(v.unknown()) }, mustBe('an object'))),
  v.transform(
    (all): Properties =>
      new Map(all.map(({ name, value }) => [name.toLowerCase().replace(/[^a-z]/g, ''), value])),
  ),
);
const labelFields = {
  name: label,
  type: label,
  class: label,
  visible: v.nullish(v.pipe(numeric, flag), true),
  properties: v.nullish(properties, []),
};

const mapSchema = v.object({
  orientation: v.nullish(text, 'orthogonal'),
  infinite: v.nullish(v.pipe(numeric, flag), false),
  width: unsigned,
  height: unsigned,
  tilewidth: unsigned,
  tileheight: unsigned,
  properties: labelFields.properties,
  layers: items,
});
const layerSchema = v.object(
  { ...labelFields, offsetx: signed, offsety: signed, layers: items, objects: items },
  mustBe('an object'),
);
const objectSchema = v.object(
  { ...labelFields, x: signed, y: signed, width: signed, height: signed, rotation: signed },
  mustBe('an object'),
);

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new InputError('', `groups are nested more than ${MAX_DEPTH} deep`);
}

export function parseMap(data: unknown): TiledMap {
  checkIsMap(data);
  const { width, height, tilewidth, tileheight, layers, ...rest } = parse(mapSchema, data);
  const size = { w: width * tilewidth, h: height * tileheight };
  const tile = { w: tilewidth, h: tileheight };
  const map: TiledMap = { ...rest, size, tile, layers: [], objects: [] };
  addLayers(map, layers, 0);
  return map;
}

function checkIsMap(data: unknown): void {
  const { type, layers } = isObject(data) ? data : ({} as Record<string, unknown>);
  if (type === 'tileset' || type === 'template') {
    throw new InputError('', `this is a Tiled ${type}, not a map`);
  }
  if ((type ?? 'map') !== 'map' || layers === undefined) {
    throw new InputError('', 'not a Tiled map: expected a <map>, or JSON with a list of layers');
  }
}

function addLayers(map: TiledMap, layers: unknown[], depth: number, group?: Layer): void {
  checkDepth(depth);
  for (const data of layers) {
    const file = within(fieldOf('layer', data, 'name'), () => parse(layerSchema, data));
    const layer: Layer = {
      name: file.name,
      kind: file.class,
      properties: file.properties,
      hidden: !file.visible || !!group?.hidden,
      type: file.type,
      offset: {
        x: (group?.offset.x ?? 0) + file.offsetx,
        y: (group?.offset.y ?? 0) + file.offsety,
      },
      group,
    };
    map.layers.push(layer);
    if (map.layers.length + map.objects.length + file.objects.length > MAX_ITEMS) {
      throw new InputError('', `the map has more than ${MAX_ITEMS} layers and objects`);
    }
    for (const object of file.objects) map.objects.push(parseObject(object, layer));
    if (file.layers.length > 0) addLayers(map, file.layers, depth + 1, layer);
  }
}

function parseObject(data: unknown, layer: Layer): MapObject {
  const file = within(fieldOf('object', data, 'id'), () => parse(objectSchema, data));
  const fields = data as Record<string, unknown>;
  const id = asNumber(fields.id);
  return {
    id: typeof id === 'number' ? id : undefined,
    name: file.name,
    kind: file.type || file.class,
    properties: file.properties,
    hidden: !file.visible || layer.hidden,
    shape: SHAPES.find((shape) => fields[shape]) ?? 'rectangle',
    x: layer.offset.x + file.x,
    y: layer.offset.y + file.y,
    w: file.width,
    h: file.height,
    rotation: file.rotation,
    layer,
  };
}

/** Tiled shows names and ids, so they find a fault sooner than a path through the file would. */
function fieldOf(noun: string, data: unknown, key: string): string {
  const value = isObject(data) ? data[key] : undefined;
  const known = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return known ? `${noun}[${shorten(String(value))}]` : noun;
}
