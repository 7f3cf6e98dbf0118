import type { World } from '../sim/world.ts';
import type { Frame } from './frame.ts';
import type { Timing } from './timing.ts';
import type { Trail } from './trail.ts';

/** A drive on the screen, live or replayed: what the view and the HUD read. */
export interface Showing {
  readonly world: World;
  readonly frame: Frame;
  /** One for each car. In a replay they run ahead of the state. */
  readonly timings: readonly Timing[];
  /** One for each car of a race; they too run ahead in a replay. */
  readonly trails: readonly Trail[];
  readonly names: readonly string[];
  /** Why the drive can set no record, if it cannot. */
  readonly unranked: string | undefined;
}
