import { expect, test } from 'vitest';
import { Meter, Rig } from '../../../src/ai/search/rig.ts';
import { Trace } from '../../../src/ai/search/trace.ts';
import { parseTrack } from '../../../src/formats/track-file.ts';
import { grip } from '../../../src/games/grip/rules/mode.ts';
import { ACTION, command, IDLE } from '../../../src/sim/command.ts';
import { createGenerator, random } from '../../../src/sim/random.ts';
import { stockTuning } from '../../../src/sim/tuning.ts';
import { hairpin } from '../../support/hairpin.ts';

/** Without tallies and the tow, which nothing in a lone car's motion reads. */
const motionOf = ({ wallHits, lapStart, finishTime, tow, nextTow, ...motion }) => motion;

test.each(grip.vehicles)('$title goes on from any row as it did, whatever it held', (vehicle) => {
  const track = parseTrack(hairpin('gravel'));
  const rig = new Rig(
    { track, vehicle, tuning: stockTuning(vehicle.parameters), laps: 9 },
    new Meter(),
  );
  const generator = createGenerator(5);
  const trace = new Trace();
  const ticks = [];
  trace.record(0, rig, IDLE, 0);
  for (let held = IDLE; ticks.length < 900; ) {
    if (ticks.length % 40 === 0) {
      held = command(2 * random(generator) - 1, 1, 0) | (random(generator) < 0.2 ? ACTION : 0);
    }
    rig.step(held);
    ticks.push({ held, after: motionOf(rig.car) });
    trace.record(ticks.length, rig, held, 0);
  }
  expect(rig.car.wallHits).toBeGreaterThan(1);
  for (const [row, { held, after }] of ticks.entries()) {
    for (const field of Object.keys(rig.car)) rig.car[field] = 7;
    trace.restore(row, rig);
    rig.step(held);
    expect(motionOf(rig.car)).toEqual(after);
  }
});
