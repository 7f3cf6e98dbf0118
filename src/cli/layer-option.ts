import type { LayerRoles } from '../authoring/tiled/roles.ts';
import { LAYER_ROLES, type LayerRole } from '../authoring/tiled/roles.ts';
import { shorten } from '../formats/schema.ts';
import { type Option, type OptionValues, UsageError } from './subcommand.ts';

export const LAYER_OPTION: Option = {
  value: 'NAME=ROLE',
  repeats: true,
  help: 'Give a Tiled layer a role, such as wall, gate, road or skip',
};

export function layerRoles(given: OptionValues[string]): LayerRoles {
  return new Map((Array.isArray(given) ? given : []).map(pairOf));
}

function pairOf(given: string): [string, LayerRole] {
  // A layer's name may hold an equals sign.
  const [, name, word] = given.match(/^(.*)=(.*?)s?$/is) ?? [];
  const role = LAYER_ROLES.find((each) => each.replace(/s$/, '') === word?.toLowerCase());
  if (role) return [name, role];
  const wanted = `NAME=ROLE, with one of the roles ${LAYER_ROLES.join(', ')}`;
  throw new UsageError(`--layer must be ${wanted}, not "${shorten(given)}"`);
}
