import type { World } from '../sim/world.ts';

/** The first car's score, if the mode has one and the go has ended. */
export function scoreOf(world: World): number | undefined {
  const { mode, state } = world;
  const hasEnded = state.cars[0].finishTime > 0 || mode.isOver?.(world);
  return hasEnded ? mode.score?.of(world) : undefined;
}
