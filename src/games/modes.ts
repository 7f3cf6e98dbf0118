import type { Mode } from '../sim/mode.ts';
import { bumper } from './bumper/rules/mode.ts';
import { grip } from './grip/rules/mode.ts';
import { lab } from './lab/rules/mode.ts';
import { lanes } from './lanes/rules/mode.ts';
import { newtona } from './newtona/rules/mode.ts';

/** Every game, in the order that the page lists them. The first is the default. */
export const MODES: readonly Mode[] = [grip, newtona, bumper, lanes, lab];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
