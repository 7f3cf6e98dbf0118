import { parseDrive } from '../../src/formats/drive-file.ts';
import { redrive } from '../../src/race/redrive.ts';
import { packControls } from '../../src/sim/command.ts';
import { tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';

/** A track file with its gates tucked into a corner, for tests that are not about laps. */
export function testTrack(fields = {}) {
  return {
    start: { x: 100, y: 300, heading: 0 },
    checkpoints: [
      { x: 10, y: 10, w: 20, h: 20 },
      { x: 60, y: 10, w: 20, h: 20 },
    ],
    walls: [],
    ...fields,
  };
}

/** The result of a drive file. */
export function drive(file, afterTick?) {
  return redrive(parseDrive(file), afterTick);
}

/** The world at the start of a drive file. */
export function worldOf(file) {
  return createWorld(parseDrive({ inputs: [], ...file }).scenario);
}

/** Holds the controls, and returns copies of the events that followed. */
export function hold(world, ticks, controls = {}) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    tick(world, [packControls(controls)]);
    events.push(...world.events.list.slice(0, world.events.count).map((event) => ({ ...event })));
  }
  return events;
}
