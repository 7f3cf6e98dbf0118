// Gives each object of a map its role, and settles between layers that compete for one.

import { InputError, within } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { shorten } from '../../formats/schema.ts';
import type { Layer, MapObject, TiledMap } from './map.ts';
import { quoted, type Report } from './remarks.ts';
import {
  isForRivals,
  type LayerRole,
  type LayerRoles,
  numberOf,
  type Role,
  type RoleMatch,
  roleMatchOf,
} from './roles.ts';
import { rectsOfTiles } from './tile-layer.ts';

export interface ObjectWithRole extends RoleMatch {
  object: MapObject;
  role: Role;
}

export function assignRoles(map: TiledMap, roles: LayerRoles, report: Report): ObjectWithRole[] {
  const chosen = chosenRoles(map, roles);
  const drawn = map.objects.flatMap((object): ObjectWithRole | [] => {
    const match = roleMatchOf(object, chosen.get(object.layer));
    if (match?.role === 'skip') return [];
    if (object.shape === 'template')
      report.skipped.addObject('from a template (detach it in Tiled)', object);
    else if (match) return { ...match, role: match.role, object };
    else report.skipped.addObject('not named as a wall, gate, start or surface', object);
    return [];
  });
  const painted = map.layers.flatMap((layer) =>
    objectsOfTiles(map, layer, chosen.get(layer), report),
  );
  return withOneGateLayer(withoutSpareGuesses([...painted, ...drawn], report), report);
}

export function groupedByLayer<T extends { object: MapObject }>(all: T[]): Map<Layer, T[]> {
  const layers = new Map<Layer, T[]>();
  for (const one of all) {
    const members = layers.get(one.object.layer) ?? [];
    members.push(one);
    layers.set(one.object.layer, members);
  }
  return layers;
}

function chosenRoles({ layers }: TiledMap, roles: LayerRoles): Map<Layer, LayerRole | undefined> {
  const folded = new Map([...roles].map(([name, role]) => [name.toLowerCase(), role]));
  const names = new Set(layers.map(({ name }) => name.toLowerCase()));
  for (const name of roles.keys()) {
    if (names.has(name.toLowerCase())) continue;
    const known = layers.slice(0, 20).map((layer) => `"${shorten(layer.name)}"`);
    const list = `${known.join(', ') || 'none'}${layers.length > known.length ? ' and more' : ''}`;
    throw new InputError('', `there is no layer called "${shorten(name)}"; the map has ${list}`);
  }
  const chosen = new Map<Layer, LayerRole | undefined>();
  for (const layer of layers) {
    const own = roles.get(layer.name) ?? folded.get(layer.name.toLowerCase());
    chosen.set(layer, own ?? (layer.group && chosen.get(layer.group)));
  }
  return chosen;
}

function objectsOfTiles(
  map: TiledMap,
  layer: Layer,
  role: LayerRole | undefined,
  { skipped }: Report,
): ObjectWithRole[] {
  if (role === 'skip') return [];
  if (layer.type === 'imagelayer') skipped.addLayer('image layer (pictures are not read)', layer);
  if (layer.type !== 'tilelayer') return [];
  if (!role) {
    skipped.addLayer('tile layer (read only when it is given a role)', layer);
    return [];
  }
  // A road of tiles is what walls leave open.
  const isRoad = role === 'road';
  const rects = within(`layer[${shorten(layer.name)}]`, () => {
    const found = rectsOfTiles(map, layer, isRoad);
    if (found.length <= LIMITS.walls) return found;
    throw new InputError('', `its tiles make ${found.length} rects, which is too many for a track`);
  });
  const plain = { name: '', kind: '', properties: new Map(), hidden: false, layer, rotation: 0 };
  return rects.map((rect) => ({
    object: { ...plain, ...rect, shape: 'rectangle', anchor: { x: 0, y: 0 }, vertices: [] },
    role: isRoad ? 'wall' : role,
    by: 'choice',
  }));
}

/** A map with walls and gates of its own is a whole track, whose waypoints are for its own rivals. */
function withoutSpareGuesses(all: ObjectWithRole[], { skipped }: Report): ObjectWithRole[] {
  const sure = new Set(all.filter(({ by }) => by !== 'guess').map(({ role }) => role));
  if (sure.has('wall') && sure.has('gate')) sure.add('road');
  if (sure.has('gate')) sure.add('finish');
  return all.filter(({ by, role, object }) => {
    const isSpare = by === 'guess' && sure.has(role);
    if (isSpare) skipped.addObject(`perhaps a ${role}, but the map has no need of it`, object);
    return !isSpare;
  });
}

/** Layers of gates add up, unless one repeats another's numbers or is meant for the map's own rivals. */
function withOneGateLayer(all: ObjectWithRole[], { skipped }: Report): ObjectWithRole[] {
  const rankOf = ([layer, [{ by }]]: [Layer, ObjectWithRole[]]): number =>
    by === 'choice' ? 0 : 1 + 2 * Number(isForRivals(layer)) + Number(layer.hidden);
  const layers = [...groupedByLayer(all.filter(({ role }) => role === 'gate'))].sort(
    (a, b) => rankOf(a) - rankOf(b) || b[1].length - a[1].length,
  );
  const taken = new Set<number | undefined>();
  const spare = new Set<Layer>();
  for (const entry of layers) {
    const [[layer, gates], [best]] = [entry, layers];
    const numbers = gates.map(({ object }) => numberOf(object));
    const repeats = numbers.some((number) => number !== undefined && taken.has(number));
    const isOutranked = rankOf(best) === 0 || (isForRivals(layer) && !isForRivals(best[0]));
    if (rankOf(entry) > 0 && gates.length > 1 && (repeats || isOutranked)) {
      spare.add(layer);
      skipped.addLayer(
        `another layer of gates, beside ${quoted(best[0].name) || 'the first'}`,
        layer,
      );
    } else for (const number of numbers) taken.add(number);
  }
  return all.filter(({ role, object }) => role !== 'gate' || !spare.has(object.layer));
}
