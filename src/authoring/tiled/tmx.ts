// Rewrites Tiled's XML format in the shape of its JSON one, so that one reader serves both.

import { type XmlElement, XmlText } from '@rgrove/parse-xml';
import { childrenOf, rootOf } from '../xml.ts';
import { checkDepth, SHAPES } from './map.ts';

type Json = Record<string, unknown>;

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['imagelayer', 'imagelayer'],
  ['objectgroup', 'objectgroup'],
  ['group', 'group'],
]);

export function tmxToJson(text: string): Json {
  const root = rootOf(text);
  const tilesets = childrenOf(root, 'tileset').map((tileset) => ({
    ...tileset.attributes,
    tiles: childrenOf(tileset, 'tile').map(fieldsOf),
  }));
  return { ...fieldsOf(root), type: root.name, tilesets, layers: layersOf(root, 0) };
}

/** Only a map's and a group's own children count, which leaves out a tileset's collision shapes. */
function layersOf(parent: XmlElement, depth: number): Json[] {
  checkDepth(depth);
  return childrenOf(parent, ...LAYER_TYPES.keys()).map((layer) => ({
    ...fieldsOf(layer),
    ...childrenOf(layer, 'data').map(tilesOf)[0],
    type: LAYER_TYPES.get(layer.name),
    objects: childrenOf(layer, 'object').map(objectOf),
    layers: layer.name === 'group' ? layersOf(layer, depth + 1) : [],
  }));
}

function objectOf(object: XmlElement): Json {
  const shapes = childrenOf(object, ...SHAPES).map(({ name, attributes }) => [
    name,
    name.startsWith('poly') ? verticesOf(attributes.points) : true,
  ]);
  return { ...fieldsOf(object), ...Object.fromEntries(shapes) };
}

function verticesOf(points = ''): Json[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(',');
    return { x, y };
  });
}

/** For a layer's data, or a chunk of it. The oldest maps have an element for each tile. */
function tilesOf(element: XmlElement): Json {
  const tiles = childrenOf(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  const chunks = element.name === 'data' ? childrenOf(element, 'chunk').map(tilesOf) : [];
  const text = element.children.map((child) => (child instanceof XmlText ? child.text : ''));
  return { ...element.attributes, chunks, data: tiles.length > 0 ? tiles : text.join('') };
}

function fieldsOf(element: XmlElement): Json {
  const properties = childrenOf(element, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map((property) => ({
      name: property.attributes.name,
      // A value of several lines is the element's text.
      value: property.attributes.value ?? property.text,
    }));
  return { ...element.attributes, properties };
}
