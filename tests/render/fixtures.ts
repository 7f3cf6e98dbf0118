import { parseDrive } from '../../src/formats/drive-file.ts';
import { createFrame, type Frame } from '../../src/race/frame.ts';
import type { Command } from '../../src/sim/command.ts';
import type { Start, Track } from '../../src/sim/track.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { buildWorld, tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';

/** A frame whose poses are the cars themselves, so that a test can move them by hand. */
export function frameOn(track: Partial<Track> = {}, start?: Start): Frame {
  const { scenario } = parseDrive({ track: 'circuit', inputs: [] });
  const world = createWorld({
    ...scenario,
    track: { ...scenario.track, ...track },
    starts: [start ?? scenario.track.start],
  });
  return { world, poses: world.state.cars, commands: [0], paints: [0], blend: 1 };
}

/** Stock cars by id, in a row on open ground, heading east. The poses are the cars themselves. */
export function fieldOf(ids: string[], { vx = 0, setup = {}, kind = undefined } = {}): Frame {
  const size = { w: 4000, h: 4000 };
  const surfaces = kind ? [{ x: 0, y: 0, ...size, kind }] : [];
  const { course, mode } = frameOn({ walls: [], size, surfaces }).world;
  const cars = ids.map((id, car) => {
    const vehicle = mode.vehicles.find((each) => each.id === id);
    const tuning = { ...stockTuning(vehicle.parameters), ...setup };
    return { vehicle, tuning, start: { x: 1000 + 40 * car, y: 2000, heading: 0, vx } };
  });
  const world = buildWorld(course, { mode, seed: 1, laps: 0 }, cars);
  const commands = ids.map(() => 0);
  return { ...createFrame(world, commands), poses: world.state.cars };
}

/** Gives every car one command, and calls `after` at each tick. */
export function hold(frame: Frame, seconds: number, command: Command, after = () => {}): void {
  frame.commands.fill(command);
  for (let i = 0; i < 120 * seconds; i++) {
    tick(frame.world, frame.commands);
    after();
  }
}
