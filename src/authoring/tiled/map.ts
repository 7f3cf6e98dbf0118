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
import { type Tileset, tileOf } from './tilesets.ts';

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
  /** As the file has it. Its tiles are read only if they are wanted. */
  source: unknown;
}

/** In pixels from the map's origin, before it is rotated. */
export interface MapObject extends Labelled, Rect {
  id?: number;
  shape: Shape;
  /** Degrees clockwise about `x` and `y`. */
  rotation: number;
  /** Where `x` and `y` are on it, as shares of its width and height. */
  anchor: Point;
  /** Those of a polyline or a polygon, from `x` and `y`. */
  vertices: Point[];
  layer: Layer;
}

export interface TiledMap {
  orientation: string;
  infinite: boolean;
  /** Pixels. */
  size: Size;
  tile: Size;
  properties: Properties;
  tilesets: Tileset[];
  layers: Layer[];
  objects: MapObject[];
  vertexCount: number;
}

const MAX_DEPTH = 100;
/** Layers and objects together, used or not: a file of 5 MB can hold over a million. */
const MAX_ITEMS = 100_000;
const MAX_PIXELS = 1e9;
const MAX_INHERITED = 20;
const MAX_TILESETS = 1000;
/** Over all polylines and polygons. */
const MAX_VERTICES = 50_000;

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

const gidSchema = v.fallback(v.pipe(numeric, v.number()), 0);
const verticesSchema = list(v.object({ x: signed, y: signed }, mustBe('a point')), MAX_VERTICES);
const tileSchema = v.object({ ...labelFields, id: unsigned }, mustBe('an object'));
const tilesetSchema = v.pipe(
  v.object(
    {
      firstgid: unsigned,
      objectalignment: label,
      tilewidth: unsigned,
      tileheight: unsigned,
      // Before version 1.2, Tiled wrote them as one object, by id.
      tiles: v.nullish(
        v.pipe(
          v.unknown(),
          v.transform((given) =>
            isObject(given)
              ? Object.entries(given).map(([id, tile]) => ({ ...(tile as object), id }))
              : given,
          ),
          list(tileSchema, MAX_ITEMS),
        ),
        [],
      ),
    },
    mustBe('an object'),
  ),
  v.transform(
    (file): Tileset => ({
      firstGid: file.firstgid,
      alignment: file.objectalignment,
      size: { w: file.tilewidth, h: file.tileheight },
      tiles: new Map(
        file.tiles.map((tile) => [
          tile.id,
          { kind: tile.type || tile.class, properties: tile.properties },
        ]),
      ),
    }),
  ),
);

const mapSchema = v.object({
  orientation: v.nullish(text, 'orthogonal'),
  infinite: v.nullish(v.pipe(numeric, flag), false),
  width: unsigned,
  height: unsigned,
  tilewidth: unsigned,
  tileheight: unsigned,
  properties: labelFields.properties,
  tilesets: v.nullish(list(tilesetSchema, MAX_TILESETS), []),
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
  const map: TiledMap = { ...rest, size, tile, layers: [], objects: [], vertexCount: 0 };
  map.tilesets.sort((a, b) => a.firstGid - b.firstGid);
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
      source: data,
    };
    map.layers.push(layer);
    if (map.layers.length + map.objects.length + file.objects.length > MAX_ITEMS) {
      throw new InputError('', `the map has more than ${MAX_ITEMS} layers and objects`);
    }
    for (const object of file.objects) addObject(map, parseObject(object, layer, map.tilesets));
    if (file.layers.length > 0) addLayers(map, file.layers, depth + 1, layer);
  }
}

function addObject(map: TiledMap, object: MapObject): void {
  map.objects.push(object);
  map.vertexCount += object.vertices.length;
  if (map.vertexCount > MAX_VERTICES)
    throw new InputError('', `the map's lines have more than ${MAX_VERTICES} points`);
}

function parseObject(data: unknown, layer: Layer, tilesets: Tileset[]): MapObject {
  const field = fieldOf('object', data, 'id');
  const file = within(field, () => parse(objectSchema, data));
  const fields = data as Record<string, unknown>;
  const id = asNumber(fields.id);
  const shape = SHAPES.find((each) => fields[each]) ?? 'rectangle';
  const tile = shape === 'gid' ? tileOf(tilesets, parse(gidSchema, fields.gid)) : undefined;
  const isLine = shape === 'polygon' || shape === 'polyline';
  const hasSize = !isLine && shape !== 'point';
  return {
    id: typeof id === 'number' ? id : undefined,
    name: file.name,
    kind: file.type || file.class || (tile?.kind ?? ''),
    properties: inherited(file.properties, tile?.properties),
    hidden: !file.visible || layer.hidden,
    shape,
    x: layer.offset.x + file.x,
    y: layer.offset.y + file.y,
    w: hasSize ? file.width || (tile?.size?.w ?? 0) : 0,
    h: hasSize ? file.height || (tile?.size?.h ?? 0) : 0,
    rotation: file.rotation,
    anchor: tile?.anchor ?? { x: 0, y: 0 },
    vertices: isLine ? within(`${field}.${shape}`, () => parse(verticesSchema, fields[shape])) : [],
    layer,
  };
}

/** Only a tile's first few are copied, since each of thousands of objects may show it. */
function inherited(own: Properties, fromTile: Properties = new Map()): Properties {
  const all = new Map(own);
  for (const [key, value] of fromTile) {
    if (all.size >= own.size + MAX_INHERITED) break;
    if (!all.has(key)) all.set(key, value);
  }
  return all;
}

/** Tiled shows names and ids, so they find a fault sooner than a path through the file would. */
function fieldOf(noun: string, data: unknown, key: string): string {
  const value = isObject(data) ? data[key] : undefined;
  const known = typeof value === 'number' || (typeof value === 'string' && value !== '');
  return known ? `${noun}[${shorten(String(value))}]` : noun;
}
