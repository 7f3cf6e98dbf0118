import { parseTrack } from '../../src/formats/track-file.ts';
import { classic } from '../../src/games/grip/rules/classic.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { command, RECOVER } from '../../src/sim/command.ts';
import { createGenerator, random, randomBetween } from '../../src/sim/random.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { tick } from '../../src/sim/world.ts';
import { createWorld } from '../../src/track/scenario.ts';
import { clutteredTrack } from './cluttered-tracks.ts';

/** All that saved drives rest on, for one cluttered track: its start, its route and a wild drive. */
export function routeAnswers(seed: number) {
  let track: ReturnType<typeof parseTrack>;
  try {
    track = parseTrack(clutteredTrack(seed));
  } catch {
    return 'refused';
  }
  const generator = createGenerator(seed);
  const tuning = { ...stockTuning(classic.parameters), engine: 600 };
  const world = createWorld({
    mode: grip,
    vehicle: grip.vehicles[0],
    track,
    tuning,
    seed,
    laps: 0,
    starts: [track.start],
  });
  const { route } = world.course;
  const ways = Array.from({ length: 12 }, (_, i) => {
    const gate = i % track.checkpoints.length;
    const [x, y] = [track.size.w, track.size.h].map((side) => randomBetween(generator, 0, side));
    const distance = String(route.distanceTo(gate, x, y));
    return [distance, route.headingTo(gate, { x, y }), route.wayTo(gate, { x, y })];
  });
  const states = Array.from({ length: 60 }, () => {
    const held = command(randomBetween(generator, -1, 1), 1, 0);
    tick(world, [random(generator) < 0.08 ? RECOVER : held]);
    for (let i = 0; i < 60; i++) tick(world, [held]);
    return { ...world.state.cars[0] };
  });
  return { heading: track.start.heading, ways, states };
}
