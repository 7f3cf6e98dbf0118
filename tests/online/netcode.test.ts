import { beforeAll, describe, expect, test } from 'vitest';
import { AWAY, OUT } from '../../src/race/absence.ts';
import { command, IDLE } from '../../src/sim/command.ts';
import { bundle } from '../support/bundle.ts';

let VirtualRace;
let redriven;
beforeAll(async () => {
  ({ VirtualRace, redriven } = await bundle('tests/online/rig.ts'));
});

const race = (players, more) => new VirtualRace({ players, ...more });
const APART = { rules: { hasContact: false } };
const parked = { read: () => IDLE };

/** Every browser, the server and the drive's file agree on the hash and the order. */
function expectOneResult({ result, browsers }, repairs = 0) {
  const order = result.placings.map(({ car }) => car);
  for (const { session } of browsers) {
    expect(session.hash.value).toBe(result.hash);
    expect(session.result()).toEqual(result.placings);
  }
  expect(redriven(browsers[0].session)).toMatchObject({ hash: result.hash, order });
  expect(browsers.reduce((sum, { session }) => sum + session.repairs, 0)).toBe(repairs);
}

const expectAllIn = ({ result }) =>
  expect(result.placings.filter(({ finishTime }) => !finishTime)).toEqual([]);
const commandsOf = ({ session }, car) => session.feed.tapes[car].commands;

describe('eight cars with contact', () => {
  let run;
  beforeAll(() => {
    const players = ['novice', 'practised', 'analogue', 'novice', 'practised', 'novice'];
    run = race(
      players.map((driver) => ({ driver })),
      { car: 'gt', rules: { rivals: 7 } },
    ).finish();
  });

  test('end on one hash, which is that of an ordinary drive', () => {
    expect(run.result.placings).toHaveLength(8);
    expectAllIn(run);
    expectOneResult(run);
  });

  test('are seldom corrected by half a length, and cost little to send', () => {
    const moves = run.browsers.flatMap(({ corrections }) => corrections.flat());
    expect(moves.filter((units) => units < 12).length / moves.length).toBeGreaterThan(0.95);
    expect(run.browsers[0].bytes / (run.result.tick / 120)).toBeLessThan(3000);
  });

  test('have each countdown, gate and result announced once, and each gate drawn once', () => {
    const { events } = redriven(run.browsers[0].session);
    const gates = run.browsers[0].session.spec.track.checkpoints.length;
    for (const [car, { heard, shown }] of run.browsers.entries()) {
      const of = (kind, list) => list.filter((each) => each.kind === kind);
      const own = (kind, list) => of(kind, list).filter((each) => each.car === car);
      expect(of('countdown', heard).map(({ seconds }) => seconds)).toEqual([3, 2, 1, 0]);
      expect(own('gate', heard)).toHaveLength(gates - 1);
      expect([own('finish', heard), of('decided', heard), of('over', heard)].flat()).toHaveLength(
        3,
      );
      const finish = own('finish', shown);
      expect(finish).toHaveLength(1);
      expect(own('gate', shown).filter(({ tick }) => tick <= finish[0].tick)).toHaveLength(gates);
    }
    expect(events.some(({ kind }) => kind === 'bump')).toBe(true);
  });
});

test.each([20, 400, 1500])('at %i ms, a key moves the car in the next tick', (roundTrip) => {
  let pressed = IDLE;
  const run = race([{ roundTrip, jitter: 10, read: () => pressed }, parked]).runTo(2);
  const speed = () => {
    const [{ vx, vy }] = run.browsers[0].session.frame.world.state.cars;
    return Math.hypot(vx, vy);
  };
  expect(speed()).toBe(0);
  pressed = command(0, 1, 0);
  expect(run.runTo(2.018) && speed()).toBeGreaterThan(0);
  expect(run.runTo(4).browsers[0].corrections[0]).toEqual([]);
});

test('no car is corrected for its own player, with clocks that drift and frames that are slow', () => {
  const run = race(
    [{ clockRate: 1.005 }, { clockRate: 0.995 }, { frameRate: 12 }, { frameRate: 240 }],
    { rules: { hasContact: false, laps: 3 } },
  ).finish();
  expectOneResult(run);
  expect(run.browsers.map(({ corrections }, car) => corrections[car])).toEqual([[], [], [], []]);
});

test('a car in the tow of one that is guessed wrongly is not corrected', () => {
  const weaving = { read: ({ state }) => command(0, state.tick % 60 < 50 ? 1 : 0, 0) };
  let tow = 0;
  const afterFrame = ({ frame }) => (tow = Math.max(tow, frame.world.axles[3].tow));
  const behind = { read: ({ state }) => command(0, +(state.tick > 40), 0), afterFrame };
  const run = race([weaving, weaving, weaving, behind], { car: 'gt', track: 'kingsmead@1' });
  const { corrections } = run.runTo(1.8).browsers[3];
  expect(tow).toBeGreaterThan(0.2);
  expect(corrections[1].length).toBeGreaterThan(10);
  expect(corrections[3]).toEqual([]);
});

test('a correction is drawn as a glide', () => {
  let last;
  let worst = 0;
  const afterFrame = ({ frame, phase }) => {
    const { x, y } = frame.poses[1];
    const { vx, vy } = frame.world.state.cars[1];
    if (last && phase.value === 'driving')
      worst = Math.max(worst, Math.hypot(x - last.x - vx / 60, y - last.y - vy / 60));
    last = { x, y };
  };
  const run = race([{ afterFrame, roundTrip: 300 }, { driver: 'novice' }], APART).finish();
  expect(worst).toBeLessThan(Math.max(...run.browsers[0].corrections[1]) / 2);
});

test('one who stalls and drops holds nobody up, and still finishes', () => {
  const run = race([{}, {}, { roundTrip: 400 }], APART);
  const slow = run.browsers[2];
  run.runTo(2);
  slow.stall(2000);
  expect(run.runTo(4).referee.tick).toBeGreaterThan(4 * 120 - 5);
  run.runTo(7);
  slow.drop();
  run.runTo(8);
  const { session } = slow;
  slow.connect();
  run.finish();
  expect(slow.session).toBe(session);
  expect(commandsOf(slow, 2).filter((each) => each === AWAY)).toHaveLength(1);
  expect([run.browsers[0].corrections[0], run.browsers[1].corrections[1]]).toEqual([[], []]);
  expectAllIn(run);
  expectOneResult(run);
});

test('a stall costs little: a moving car is kept on the road, and a parked one stays', () => {
  const [steady, stalled] = [0, 2000].map((stall) => {
    const run = race([{}, parked], { ...APART, car: 'gt' }).runTo(3);
    for (const browser of run.browsers) browser.stall(stall);
    return run.runTo(24).browsers[0].session.world.state.cars;
  });
  expect(stalled[0].finishTime - steady[0].finishTime).toBeGreaterThan(0);
  expect(stalled[0].finishTime - steady[0].finishTime).toBeLessThan(2);
  expect(stalled[1]).toEqual(steady[1]);
});

test('a reload gives the car back, and a latecomer watches, with nothing old announced', () => {
  const run = race([{}, {}]).runTo(5);
  const [, reloading] = run.browsers;
  reloading.load();
  reloading.heard.length = 0;
  const watcher = run.join();
  run.runTo(5.6);
  for (const { session, heard, shown } of [reloading, watcher]) {
    expect(session.frame.world.state.tick).toBeGreaterThan(5.4 * 120);
    expect(heard.length + shown.length).toBeLessThan(8);
    expect(heard.map(({ kind }) => kind)).not.toContain('countdown');
  }
  expect(watcher.session.players).toEqual([]);
  expect(watcher.session.guessedSeconds).toBeLessThan(0.1);
  run.finish();
  expectAllIn(run);
  expectOneResult(run);
});

test('a hidden tab’s car blocks nobody, and is driven again when the tab is back', () => {
  // The last on the grid drives straight at the car ahead of it.
  const hit = (isHidden) => {
    const charging = { read: ({ state }) => command(0, +(state.tick > 120), 0) };
    const run = race([parked, parked, parked, charging], { track: 'kingsmead@1' });
    run.runTo(0.2);
    for (const browser of isHidden ? run.browsers.slice(0, 3) : []) {
      browser.session.lookAway();
      browser.isHidden = true;
    }
    return run.runTo(3).browsers[3].shown.some(({ kind }) => kind === 'bump');
  };
  expect([hit(false), hit(true)]).toEqual([true, false]);

  const run = race([{}, {}]).runTo(3);
  run.browsers[1].isHidden = true;
  expect(commandsOf(run.runTo(6.5).browsers[0], 1).at(-1)).toBe(AWAY);
  run.runTo(8).browsers[1].isHidden = false;
  run.finish();
  expectAllIn(run);
  expectOneResult(run);
});

test.each([
  ['a car that is out of place', (car) => (car.x += 40)],
  ['a lap too many', (car) => car.lap++],
  ['a speed that is not a number', (car) => (car.yawRate = Number.NaN)],
])('%s is found and repaired', (_, spoil) => {
  const run = race([{}, {}, {}], { rules: { laps: 2 } }).runTo(3);
  const { session } = run.browsers[1];
  spoil(session.world.state.cars[2]);
  expect(run.runTo(4.5).browsers[1].session.repairs).toBe(1);
  run.finish();
  expectOneResult(run, 1);
  const lapTimes = ({ timings }) => timings.map((timing) => timing.lapTimes());
  expect(lapTimes(session)).toEqual(lapTimes(run.browsers[0].session));
});

test('a mismatch in the last ticks is repaired before the hash is shown', () => {
  const afterFrame = ({ world, repairs }, { result }) => {
    if (result && repairs === 0) world.state.cars[0].wallHits = 99;
  };
  expectOneResult(race([{}, { afterFrame }]).finish(), 1);
});

test('those who retire, leave or run out of time are out, in an order that the replay shares', () => {
  const stopsAt = (tick) => ({ read: ({ state }) => command(0, +(state.tick < tick), 0) });
  const run = race([stopsAt(10), {}, stopsAt(120), {}, {}, {}], APART).runTo(2);
  run.browsers[3].session.retire(3);
  run.runTo(3).referee.putOut(4);
  run.browsers[5].drop();
  run.finish().browsers[5].connect();
  run.runTo(60);
  expect(run.result.placings.slice(-2).map(({ car }) => car)).toEqual([4, 3]);
  expect(run.result.placings.map(({ isOut }) => !!isOut)).toEqual([false, ...Array(5).fill(true)]);
  const order = run.result.placings.map(({ car }) => car);
  expect(order.indexOf(2)).toBeLessThan(order.indexOf(0));
  expect(commandsOf(run.browsers[1], 3).at(-1)).toBe(OUT);
  expectOneResult(run);
});

test('the result does not wait long for one who has gone, nor for slow rivals', () => {
  const run = race([{}, {}], { rules: { rivals: 2, laps: 3, hasContact: false } }).runTo(1);
  run.browsers[1].drop();
  run.finish();
  const decided = run.browsers[0].heard.filter(({ kind }) => ['decided', 'over'].includes(kind));
  expect(decided[1].at - decided[0].at).toBeLessThan(5000);
  expect(run.result.placings.map(({ finishTime }) => finishTime > 0)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('the host’s stop ends the race at once, for rivals too, in the order that the cars had', () => {
  const rules = { hasContact: false, rivals: 3, laps: 20 };
  const run = race([parked, { driver: 'novice' }, {}], { rules }).runTo(6);
  const order = run.browsers[0].session.result().map(({ car }) => car);
  run.referee.stop();
  expect(run.finish().result.placings.map(({ car }) => car)).toEqual(order);
  expect(run.result.tick).toBeLessThan(6.2 * 120);
  expectOneResult(run);
});
