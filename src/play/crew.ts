import type { createDriver } from '../drivers/driver.ts';
import type { Level } from '../drivers/levels.ts';
import { IDLE } from '../sim/command.ts';
import type { CommandSource } from './session.ts';

/** The computer drivers, whose code is fetched only once one is wanted. */
export class Crew {
  private create: typeof createDriver | undefined;
  private loading: Promise<void> | undefined;

  /** Fetches the drivers if need be; false until they have come. */
  isReady(): boolean {
    this.loading ??= import('../drivers/driver.ts').then(({ createDriver }) => {
      this.create = createDriver;
    });
    return this.create !== undefined;
  }

  /** Idle for as long as the drivers have not been fetched. */
  hire(level: Level, seed: number): CommandSource {
    let driver: CommandSource | undefined;
    return (world, car) => {
      driver ??= this.create?.(level, seed);
      return driver ? driver(world, car) : IDLE;
    };
  }
}
