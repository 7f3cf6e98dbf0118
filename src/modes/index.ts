import type { Mode } from '../sim/mode.ts';
import { grip } from './grip.ts';

/** Every game, in the order that the page lists them. The first is the default. */
export const MODES: readonly Mode[] = [grip];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
