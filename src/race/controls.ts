import type { Level } from '../ai/levels.ts';
import { canDrive } from '../ai/vehicles.ts';
import type { DriftScorer } from '../games/grip/rules/drift/scorer.ts';
import { type Command, IDLE } from '../sim/command.ts';
import type { World } from '../sim/world.ts';
import type { Entrant } from './spec.ts';

/** Whoever drives a car: asked once for each confirmed tick. */
export type CommandSource = (world: World, car: number) => Command;

/** Where a race's commands come from. */
export interface Controls {
  seats?: readonly CommandSource[];
  /** None while the drivers' code has not been fetched. */
  createDriver(level: Level, seed: number): CommandSource | undefined;
  /** For a drift run, which is not stepped until that code has been fetched. */
  createScorer?(world: World, car: number): DriftScorer | undefined;
  /** Whether the computer has the first seat's car. */
  isOnAutopilot?(): boolean;
}

export function sourceFor({ controller, vehicle }: Entrant, controls: Controls): CommandSource {
  const { seat, level, seed } = controller;
  const player = seat === undefined ? undefined : controls.seats?.[seat];
  let driver: CommandSource | undefined;
  return (world, car) => {
    const asked = player?.(world, car) ?? IDLE;
    // After the finish a driver takes over, so that the car is not left in the way.
    const hasFinished = world.state.cars[car].finishTime > 0;
    const isHandedOver = hasFinished || (seat === 0 && controls.isOnAutopilot?.());
    if (player && !(isHandedOver && canDrive(vehicle))) return asked;
    driver ??= controls.createDriver(level, seed);
    return driver?.(world, car) ?? IDLE;
  };
}
