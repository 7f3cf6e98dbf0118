import type { Pose } from '../sim/car.ts';
import type { Command } from '../sim/command.ts';
import type { World } from '../sim/world.ts';

/** One moment of a drive, as the view and the HUD see it. The same object is refilled each frame. */
export interface Frame {
  readonly world: World;
  /** Where to draw each car: between the last two ticks, and never across a jump. */
  readonly poses: readonly Pose[];
  /** What each car was last asked to do. */
  readonly commands: ArrayLike<Command>;
  /** How far this moment is from the tick before last (0) to the last tick (1). */
  readonly blend: number;
}
