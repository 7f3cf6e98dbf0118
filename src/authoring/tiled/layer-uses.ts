import { groupedByLayer } from './assign-roles.ts';
import type { TiledMap } from './map.ts';
import type { Piece, Pieces } from './pieces.ts';
import type { Remarks } from './remarks.ts';
import type { Role } from './roles.ts';

/** What became of the layers of one name. */
export interface LayerUse {
  name: string;
  /** Those of the objects that were used; none if it was skipped. */
  roles: Role[];
  isGuessed: boolean;
}

/** For each layer that has objects or tiles. Guesses are also noted. */
export function layerUses(map: TiledMap, pieces: Pieces, notes: Remarks): LayerUse[] {
  const used = groupedByLayer<Piece>(Object.values(pieces).flatMap((some) => some ?? []));
  const filled = new Set(map.objects.map(({ layer }) => layer));
  const uses = new Map<string, LayerUse>();
  for (const layer of map.layers) {
    if (layer.type !== 'tilelayer' && !filled.has(layer)) continue;
    const own = used.get(layer) ?? [];
    const guesses = new Set(own.filter(({ by }) => by === 'guess').map(({ role }) => role));
    for (const role of guesses) notes.addLayer(`guessed to have the role ${role}`, layer);
    const { name } = layer;
    const { roles = [], isGuessed = false } = uses.get(name) ?? {};
    uses.set(name, {
      name,
      roles: [...new Set([...roles, ...own.map(({ role }) => role)])],
      isGuessed: isGuessed || guesses.size > 0,
    });
  }
  return [...uses.values()];
}
