import type { Mode } from '../sim/mode.ts';
import { bumper } from './bumper/mode.ts';
import { grip } from './grip.ts';
import { lab } from './lab/mode.ts';
import { lanes } from './lanes/mode.ts';
import { newtona } from './newtona/mode.ts';

/** Every game, in the order that the page lists them. The first is the default. */
export const MODES: readonly Mode[] = [grip, newtona, bumper, lanes, lab];

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
