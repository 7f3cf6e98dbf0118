import fc from 'fast-check';
import { createDriver } from '../../src/ai/driver.ts';
import { ACTION, command, IDLE, RECOVER } from '../../src/sim/command.ts';
import { DT } from '../../src/sim/time.ts';

const MISHAPS = {
  stand: ({ vx, vy, heading }) =>
    vx * Math.cos(heading) + vy * Math.sin(heading) > 1 ? command(0, 0, 1) : IDLE,
  reverse: () => command(0, 0, 1),
  swerve: () => command(1, 1, 0),
  recover: () => RECOVER,
};

/** Things that go wrong in the first seconds of a drive. */
export const mishaps = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(MISHAPS)),
    from: fc.integer({ min: 10, max: 900 }),
    ticks: fc.integer({ min: 30, max: 400 }),
  }),
  { maxLength: 3 },
);

/** A computer driver that is overruled during each mishap. */
export function driverWith(plan, level = 'hard', seed = 1) {
  const driver = createDriver(level, seed);
  return (world, car) => {
    const { tick, cars } = world.state;
    const asked = driver(world, car);
    const mishap = plan.find(({ from, ticks }) => tick >= from && tick < from + ticks);
    return mishap ? MISHAPS[mishap.kind](cars[car]) : asked;
  };
}

/** The same commands, after the clock has run for `delay` ticks with the car at rest. */
export function delayed(tape, delay) {
  return ({ state: { tick } }) =>
    tick >= delay ? tape.at(tick - delay) : tick === 0 ? ACTION : IDLE;
}

/** Plays until something is so, a tick at a time. Fails rather than hangs. */
export function playUntil(game, isSo, afterFrame = () => {}) {
  for (let ticks = 0; !isSo(); ticks++) {
    if (ticks > 20_000) throw new Error(`Never: ${isSo}`);
    game.screens.advance(DT, () => {});
    afterFrame();
  }
}
