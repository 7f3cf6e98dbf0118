import { expect, test } from 'vitest';
import { complete } from '../../src/ai/search/rig.ts';
import { parseDrive } from '../../src/formats/drive-file.ts';
import { pairLaps, traceInSteps, traceLap } from '../../src/race/lap-trace.ts';
import { csvLines } from '../../src/race/telemetry.ts';
import { IDLE } from '../../src/sim/command.ts';
import { csvFile } from '../../src/ui/bench/export-csv.ts';
import laps from '../cases/laps.json';
import { createGame, play, withDrivers } from '../support/game.ts';
import { review } from '../support/review.ts';

const { inputs } = laps[0].drive;
const lapOf = (inputs) => review(parseDrive({ inputs })).bests.standing;

test('a lap of nearly two hours is thinned, and its gap is still exact at the gates', () => {
  const [slow, quick] = [lapOf([{ ticks: 840_000 }, ...inputs]), lapOf(inputs)];
  const { first, behind } = pairLaps(slow, quick);
  expect(first.length).toBeLessThan(8300);
  const atGates = behind.filter((_, at) => at && first[at].checkpoint !== first[at - 1].checkpoint);
  expect(atGates).toHaveLength(slow.splits.length);
  for (const gap of atGates) expect(gap).toBeCloseTo(7000, 1);
});

test('each lap is traced on from the last, in steps, as it would be from tick 0', async () => {
  const game = createGame([() => IDLE]);
  game.autopilot.value = true;
  play(await withDrivers(game), 20);
  game.garage.tune({ engine: 260 });
  play(game, 40);
  const session = game.session.value;
  const [timing] = session.timings;
  const bookmark = {};
  expect(timing.lapsDone).toBeGreaterThan(8);
  for (let lap = 0; lap < timing.lapsDone; lap++) {
    const whole = { lap, splits: timing.splitsOf(lap), drive: session.drive(lap + 1) };
    const ticks = timing.lapEndTick(lap) - (timing.lapEndTick(lap - 2) ?? 0);
    expect([...traceInSteps({ ...whole, bookmark: { ...bookmark } })]).toHaveLength(ticks - 1);
    expect(traceLap({ ...whole, bookmark })).toEqual(traceLap(whole));
    // The bookmark now lies in this very lap, and is no use for it.
    expect(traceLap({ ...whole, bookmark })).toEqual(traceLap(whole));
  }
});

test('a file written in batches has every line once, and reports its progress', async () => {
  const drive = parseDrive({ inputs: [...inputs, { ticks: 4310, throttle: 1 }] });
  const shares = [];
  const file = complete(csvFile(drive, (share) => shares.push(share)));
  expect(await file.text()).toBe([...csvLines(drive)].join(''));
  expect(shares).toEqual([0.4, 0.8]);
});
