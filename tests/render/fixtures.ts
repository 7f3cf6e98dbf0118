import { parseDrive } from '../../src/formats/drive-file.ts';
import type { Frame } from '../../src/race/frame.ts';
import type { Start, Track } from '../../src/sim/track.ts';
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
