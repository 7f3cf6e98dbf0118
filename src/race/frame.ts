import type { Pose } from '../sim/car.ts';
import type { Command } from '../sim/command.ts';
import { lerp, wrapAngle } from '../sim/maths.ts';
import type { CarModel, World } from '../sim/world.ts';
import type { GateWatch } from './gate-watch.ts';

/** A named ghost, as the view sees it. */
export interface ShownGhost {
  readonly name: string;
  readonly paint: number;
  readonly model: CarModel;
  readonly pose: Pose;
  readonly isOnTrack: boolean;
}

/** One moment of a drive, as the view and the HUD see it. The same object is refilled each frame. */
export interface Frame {
  readonly world: World;
  /** Where to draw each car: between the last two ticks, and never across a jump. */
  readonly poses: readonly Pose[];
  /** What each car was last asked to do. */
  readonly commands: ArrayLike<Command>;
  /** Each car's place in the list of paints. */
  paints: readonly number[];
  /** How far this moment is from the tick before last (0) to the last tick (1). */
  blend: number;
  /** Where to draw the ghost, while there is one. */
  ghost?: Pose;
  /** The car that drove the ghost's lap. */
  ghostModel?: CarModel;
  /** The same list for as long as its members are. */
  namedGhosts?: readonly ShownGhost[];
  /** In a live drive, by car: each player's has one. */
  watches?: readonly (GateWatch | undefined)[];
}

export function createFrame(world: World, commands: ArrayLike<Command>): Frame {
  const poses = world.state.cars.map(({ x, y, heading }) => ({ x, y, heading }));
  return { world, poses, commands, paints: poses.map((_, car) => car), blend: 0 };
}

/** A car's path begins where the last tick found it, or where a jump put it down. */
export function blendFrame(frame: Frame, blend: number): void {
  const { state, paths } = frame.world;
  frame.blend = blend;
  for (let index = 0; index < state.cars.length; index++) {
    const car = state.cars[index];
    const { points, heading } = paths[index];
    const pose = frame.poses[index];
    pose.x = lerp(points[0].x, car.x, blend);
    pose.y = lerp(points[0].y, car.y, blend);
    pose.heading = heading + wrapAngle(car.heading - heading) * blend;
  }
}
