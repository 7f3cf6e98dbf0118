import type { ReadonlySignal } from '@preact/signals-core';
import type { createDriver } from '../ai/driver.ts';
import type { Level } from '../ai/levels.ts';
import { IDLE } from '../sim/command.ts';
import { RIVAL_NAMES } from './rival-names.ts';
import { isRace, type Selection } from './selection.ts';
import type { CommandSource, Field } from './session.ts';

/** Puts people and computer drivers in the cars. The drivers' code is fetched only once one is wanted. */
export class Crew {
  private create: typeof createDriver | undefined;
  private loading: Promise<void> | undefined;

  constructor(
    private readonly players: readonly CommandSource[],
    private readonly autopilot: ReadonlySignal<boolean>,
  ) {}

  seat(choice: Selection, cars: number, seed: number): Field {
    const players = Math.min(choice.players, cars);
    const sources = Array.from({ length: cars }, (_, car) => {
      const driver = this.hire(choice.level, seed + car);
      return car < players ? this.playerOr(driver) : driver;
    });
    const nameOf = (car: number): string =>
      car >= players ? RIVAL_NAMES[car] : players > 1 ? `Player ${car + 1}` : 'Player';
    const hasCountdown = isRace(choice) || (players > 1 && choice.play === 'trial');
    return { sources, names: sources.map((_, car) => nameOf(car)), players, hasCountdown };
  }

  /** Fetches the drivers if the field needs them; false until they have come. */
  isReadyFor({ sources, players }: Field): boolean {
    if (sources.length === players && !this.autopilot.value) return true;
    this.loading ??= import('../ai/driver.ts').then(({ createDriver }) => {
      this.create = createDriver;
    });
    return this.create !== undefined;
  }

  /** Idle for as long as the drivers have not been fetched. */
  private hire(level: Level, seed: number): CommandSource {
    let driver: CommandSource | undefined;
    return (world, car) => {
      driver ??= this.create?.(level, seed);
      return driver ? driver(world, car) : IDLE;
    };
  }

  /** A driver takes over on autopilot, and after the finish so that the car is not left in the way. */
  private playerOr(driver: CommandSource): CommandSource {
    return (world, car) => {
      const asked = this.players[car](world, car);
      const hasFinished = world.mode.hasRivals && world.state.cars[car].finishTime > 0;
      return hasFinished || (this.autopilot.value && car === 0) ? driver(world, car) : asked;
    };
  }
}
