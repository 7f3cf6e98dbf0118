import type { Drive } from '../formats/drive.ts';
import type { Best } from './bests.ts';

/** The most named ghosts that are raced at once. */
export const MAX_GHOSTS = 7;

/** Somebody's drive to race against. It shows only on its own track. */
export interface NamedGhost {
  name: string;
  /** A best is its one lap, raced on each lap of that kind. A drive is raced whole, from the start. */
  run: Best | Drive;
  /** Its place in the list of paints. Without one, it takes one that nobody else has. */
  paint?: number;
  /** It leaves once the player's own record is better. */
  givesWay?: boolean;
}
