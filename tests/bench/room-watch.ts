// Watches one player's rollbacks from outside, and finds the cause of each that moves their own car.

import type { CommandSource } from '../../src/race/controls.ts';
import type { OnlineSession } from '../../src/race/online/online-session.ts';
import { type Command, IDLE } from '../../src/sim/command.ts';
import type { World } from '../../src/sim/world.ts';

/** Where there are several, the first is named. */
const CAUSES = ['touched', 'late'] as const;

export type Cause = (typeof CAUSES)[number] | 'unexplained';

/** Corrections are in units. Only those above zero, of cars that have yet to finish, are kept. */
export interface Watched {
  /** By car. The player's own is empty. */
  others: number[][];
  own: Record<Cause, number[]>;
  /** Of the player's command, and those that the server did not have in time. */
  changes: number;
  lateChanges: number;
  rollbacks: number;
  /** Summed over the rollbacks. */
  guessedTicks: number;
}

export class RollbackWatch {
  readonly found: Watched = {
    others: [],
    own: { touched: [], late: [], unexplained: [] },
    changes: 0,
    lateChanges: 0,
    rollbacks: 0,
    guessedTicks: 0,
  };
  /** By tick. Those that went by in a stall have none. */
  private readonly asked: Command[] = [];
  private lastAsked = IDLE;
  /** In any tick, guessed or confirmed, since the last rollback began. */
  private causes = new Set<Cause>();

  /** The same driver, overheard. */
  overhear(source: CommandSource): CommandSource {
    return (world, car) => {
      this.asked[world.state.tick] = source(world, car);
      return this.asked[world.state.tick];
    };
  }

  attach(session: OnlineSession): void {
    const car = session.feed.car as number;
    this.found.others = session.names.map(() => []);
    this.watchTicks(session.frame.world, car);
    this.watchTicks(session.world, car, () =>
      this.compare(session.world.state.tick, session.commands[car]),
    );
    const { rollback } = session;
    const replay = rollback.replay.bind(rollback);
    rollback.replay = () => {
      const guessed = session.frame.world.state;
      const earlier = this.causes;
      this.causes = new Set();
      replay();
      const better = session.frame.world.state;
      if (better.tick !== guessed.tick || session.isOver) return;
      this.found.rollbacks++;
      this.found.guessedTicks += better.tick - session.world.state.tick;
      for (const [index, was] of guessed.cars.entries()) {
        const is = better.cars[index];
        const moved = Math.hypot(was.x - is.x, was.y - is.y);
        if (moved === 0 || (was.finishTime > 0 && is.finishTime > 0)) continue;
        // Past the line the server drives it, so it is then guessed like any other.
        if (index === car && (was.finishTime > 0 || is.finishTime > 0)) continue;
        const cause = CAUSES.find((each) => earlier.has(each) || this.causes.has(each));
        if (index === car) this.found.own[cause ?? 'unexplained'].push(moved);
        else this.found.others[index].push(moved);
      }
    };
  }

  /** Cars that only lean on each other raise no event, so contact is told by what the rules do to the car. */
  private watchTicks(world: World, index: number, whileRacing?: () => void): void {
    const { mode } = world;
    const rules = (): void => {
      const car = world.state.cars[index];
      const { x, y, vx, vy } = car;
      if (car.finishTime === 0) whileRacing?.();
      mode.rules(world);
      if (car.x !== x || car.y !== y || car.vx !== vx || car.vy !== vy) this.causes.add('touched');
    };
    Object.assign(world, { mode: { ...mode, rules } });
  }

  private compare(tick: number, given: Command): void {
    const asked = this.asked[tick] ?? this.lastAsked;
    if (given !== asked) this.causes.add('late');
    if (asked === this.lastAsked) return;
    this.lastAsked = asked;
    this.found.changes++;
    if (given !== asked) this.found.lateChanges++;
  }
}
