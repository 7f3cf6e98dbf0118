// Runs in Chromium. It times one rollback in each animation frame, so its caches are as cold as the game's.

import type { RacePlan } from '../../src/formats/room-parts.ts';
import { fromRoomTrack, type RoomTrack } from '../../src/formats/room-track.ts';
import { specOfPlan } from '../../src/race/online/plan.ts';
import { Rollback } from '../../src/race/online/rollback.ts';
import { Runner } from '../../src/race/runner.ts';
import type { Command } from '../../src/sim/command.ts';
import type { World } from '../../src/sim/world.ts';

const GUESSED_TICKS = 30;
/** As one message from the server confirms. */
const CONFIRMED_TICKS = 4;

/** Returns a function that gives the milliseconds of each of so many more rollbacks of this race. */
export function prepare(plan: RacePlan, track: RoomTrack, commands: Command[][]) {
  const at = (car: number, tick: number): Command => commands[car][tick];
  const seat = (world: World, car: number): Command => at(car, world.state.tick);
  const spec = specOfPlan(plan, fromRoomTrack(track), (car) => car);
  let runner: Runner;
  let rollback: Rollback;

  function begin(): void {
    runner = new Runner(spec, { seats: commands.map(() => seat), createDriver: () => undefined });
    runner.countdown = 0;
    rollback = new Rollback(runner, (car, tick) => (car === 0 ? at(car, tick) : undefined));
    guessOn();
  }

  function guessOn(): void {
    const target = runner.world.state.tick + CONFIRMED_TICKS + GUESSED_TICKS;
    while (rollback.tick < target) rollback.extend();
  }

  function rollBack(): number {
    // Only while all eight are racing.
    if (runner.world.state.cars.some(({ finishTime }) => finishTime > 0)) begin();
    for (let tick = 0; tick < CONFIRMED_TICKS; tick++) if (runner.step()) rollback.confirm();
    const start = performance.now();
    rollback.replay();
    const time = performance.now() - start;
    guessOn();
    return time;
  }

  begin();
  return async (count: number): Promise<number[]> => {
    const times: number[] = [];
    while (times.length < count) {
      await new Promise(requestAnimationFrame);
      times.push(rollBack());
    }
    return times;
  };
}
