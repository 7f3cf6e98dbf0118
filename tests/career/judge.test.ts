import { describe, expect, test } from 'vitest';
import { NOVICE } from '../../src/ai/players/skills.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { gt } from '../../src/games/grip/rules/two-axle-cars.ts';
import { judge } from '../../src/race/career/judge.ts';
import { findEvent } from '../../src/race/career/series.ts';
import { Tape } from '../../src/sim/tape.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { playerFor, runRound, specFor } from './goes.ts';

const stored = (drive) => parseDrive(JSON.parse(JSON.stringify(driveToJson(drive))));
const run = (event, round = 0) =>
  runRound(event, specFor(event, round), playerFor(event, NOVICE, 1, NOVICE.style));

describe('alone', () => {
  const event = findEvent('braking');
  const runner = run(event);
  const drive = stored(runner.drive());
  const { scenario } = drive;
  const under = (changes) => ({ ...drive, scenario: { ...scenario, ...changes } });
  const tuned = (changes) => under({ tuning: { ...scenario.tuning, ...changes } });

  test('a stored drive gives the time that was driven, whatever it claims', () => {
    const verdict = { result: runner.timings[0].lapTime(0), medal: 'silver' };
    expect(judge(event, [{ ...drive, claim: { laps: [1] } }])).toEqual(verdict);
  });

  test('a drive that stops short has no result', () => {
    expect(judge(event, [{ ...drive, tapes: [drive.tapes[0].upTo(600)] }]).medal).toBeUndefined();
  });

  const endless = new Tape();
  endless.append(0, 2 * 3600 * 120);

  test.each([
    ['another game', under({ mode: findEvent('open-road').mode })],
    ['another track', under({ track: findEvent('the-line').rounds[0].track })],
    ['another car', under({ vehicle: findEvent('handbrake').vehicle })],
    ['a setup that is not legal', tuned({ power: 1.01 })],
    ['not the event’s setup', tuned({ wing: 0.1 })],
    ['another number of laps', under({ laps: 0 })],
    ['another field of cars', under({ starts: [scenario.starts[0], scenario.starts[0]] })],
    ['not from the start', under({ starts: [{ ...scenario.starts[0], vx: 100 }] })],
    ['assistance', { ...drive, assisted: true }],
    ['tuned while driving', { ...drive, retunes: [{ tick: 9, tuning: scenario.tuning }] }],
    ['minutes long', { ...drive, tapes: [endless] }],
  ])('refuses: %s', (reason, other) => {
    expect(judge(event, [other])).toEqual({ refused: expect.stringContaining(reason) });
  });

  test('an event with an own setup takes any legal one, and no other', () => {
    const open = { ...event, hasOwnSetup: true };
    expect(judge(open, [tuned({ wing: 0.69 })]).refused).toBeUndefined();
    expect(judge(open, [tuned({ grip: 1.1 })]).refused).toBeDefined();
  });

  test('a smaller game counts only on the event’s own layout', () => {
    const game = findEvent('open-road');
    const go = run(game);
    expect(judge(game, [stored(go.drive())]).result).toBe(go.score);
    const other = { ...go.drive(), scenario: { ...go.drive().scenario, seed: 2 } };
    expect(judge(game, [other])).toEqual({ refused: 'another layout' });
  });
});

describe('with rivals', () => {
  const rounds = findEvent('first-bends').rounds;
  const race = { ...findEvent('first-race'), rounds, paces: [1, 0.4, 0.4] };
  const runner = run(race);
  const drive = stored(runner.drive());

  test('the place comes from the recording, so it outlasts any change to the rivals', () => {
    expect(runner.result().find(({ car }) => car === 0).place).toBe(2);
    expect(judge({ ...race, paces: [1, 1, 1] }, [drive])).toEqual({ result: 2, medal: 'silver' });
  });

  test('leading without finishing earns nothing', () => {
    const tapes = drive.tapes.map((tape) => tape.upTo(900));
    expect(judge(race, [{ ...drive, tapes }]).medal).toBeUndefined();
  });

  test('fewer rivals, or other cars, are another field', () => {
    const ownModels = [undefined, { vehicle: gt, tuning: stockTuning(gt.parameters) }];
    for (const changes of [{ starts: drive.scenario.starts.slice(0, 2) }, { ownModels }]) {
      const other = { ...drive, scenario: { ...drive.scenario, ...changes } };
      expect(judge(race, [other]).refused).toBe('another field of cars');
    }
  });

  test('a cup has a table after each race, and a medal only after the last', () => {
    const cup = { ...race, kind: 'cup', rounds: [...rounds, ...rounds] };
    const { table, medal } = judge(cup, [drive]);
    expect([table[1], medal]).toEqual([{ car: 0, points: 8 }, undefined]);
    expect(judge(cup, [drive, drive])).toMatchObject({ result: 2, medal: 'silver' });
    expect(judge(cup, [drive, drive, drive]).refused).toBeDefined();
  });
});
