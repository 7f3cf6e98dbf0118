import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drift, gt, rally } from '../../src/games/grip/rules/two-axle-cars.ts';
import { DT } from '../../src/sim/time.ts';
import { WHEELBASE } from '../../src/sim/two-axle/chassis.ts';
import { onPad } from '../support/test-pad.ts';

const CARS = [gt, rally, drift];
const NO_AIDS = { steeringAid: 0, pedalAid: 0 };
const most = (samples, key) => Math.max(...samples.map((sample) => sample[key]));
const sum = (samples, key) => samples.reduce((total, sample) => total + sample[key], 0);

const keys = fc.record({
  steer: fc.integer({ min: -1, max: 1 }),
  throttle: fc.integer({ min: 0, max: 1 }),
  brake: fc.constantFrom(0, 0, 1),
});
const seconds = fc.integer({ min: 5, max: 120 }).map((hundredths) => hundredths / 100);
const presses = (controls) =>
  fc.array(fc.tuple(seconds, controls), { minLength: 4, maxLength: 12 });

/** Any values of the parameters that `isFree` picks, their ends above all. */
function tuningsOf({ parameters }, isFree) {
  const free = Object.entries(parameters).filter(([, each]) => isFree(each));
  const values = free.map(([key, each]) => [
    key,
    fc.constantFrom(each.min, each.default, each.max),
  ]);
  return fc.record(Object.fromEntries(values));
}

describe('textbook results', () => {
  test('cornering speed goes as the root of the radius: v² = μgR', () => {
    for (const grip of [0.5, 1]) {
      for (const speed of [120, 180, 240]) {
        const tuning = { wing: 0, balance: 0, grip };
        const { cornering } = onPad(gt, { speed, tuning }).circle(1);
        // Some of the rear tyres' grip goes on holding the speed.
        expect(cornering / (grip * gt.chassis.grip)).toBeGreaterThan(0.88);
        expect(cornering / (grip * gt.chassis.grip)).toBeLessThanOrEqual(1);
      }
    }
  });

  test('downforce adds grip with the square of the speed', () => {
    const gain = (speed) => {
      const [bare, winged] = [0, 1].map((wing) => onPad(gt, { speed, tuning: { wing } }).circle(1));
      return winged.cornering / bare.cornering - 1;
    };
    expect(gain(260) / gain(130)).toBeGreaterThan(3.2);
    expect(gain(260) / gain(130)).toBeLessThan(4.8);
  });

  test.each(CARS)('braking distance goes as the speed squared: $id', (car) => {
    const [short, long] = [100, 200].map((speed) => {
      const pad = onPad(car, { speed, tuning: { wing: 0, tyres: 0 } });
      const stopping = pad.hold(1, { brake: 1 }).filter(({ forward }) => forward > 0);
      return sum(stopping, 'moved');
    });
    expect(long / short).toBeGreaterThan(3.7);
    expect(long / short).toBeLessThan(4.05);
    expect(long / (200 ** 2 / (2 * car.chassis.grip))).toBeCloseTo(1, 0.7);
  });

  test('the understeer gradient changes sign with the balance', () => {
    // Radians of wheel angle beyond the geometric, for each u/s² of cornering.
    const gradient = (balance) => {
      const tuning = { ...NO_AIDS, wing: 0, balance };
      const { wheels, cornering, speed } = onPad(gt, { speed: 150, tuning }).circle(0.3);
      return (wheels - (WHEELBASE * cornering) / speed ** 2) / cornering;
    };
    const gradients = [-1, -0.5, 0, 0.5, 1].map(gradient);
    expect(gradients).toEqual(gradients.toSorted((a, b) => b - a));
    expect(gradients.map(Math.sign)).toEqual([1, 1, expect.any(Number), -1, -1]);
    expect(Math.abs(gradients[2])).toBeLessThan(gradients[0] / 3);
  });

  test('load moves forwards under braking and backwards under power', () => {
    const frontShare = (controls) => {
      const pad = onPad(gt, { speed: 200 });
      pad.hold(0.3, controls);
      return pad.axles.front.load / (pad.axles.front.load + pad.axles.rear.load);
    };
    expect(frontShare({ brake: 1 })).toBeGreaterThan(gt.chassis.frontWeight + 0.1);
    expect(frontShare({ throttle: 1 })).toBeLessThan(gt.chassis.frontWeight - 0.05);
  });
});

describe('on a keyboard', () => {
  test.each(CARS)('cornering answers a key within 0.15 s: $id', (car) => {
    for (const speed of [60, 150, 250, 400]) {
      for (const throttle of [0, 1]) {
        const turn = onPad(car, { speed }).hold(0.5, { steer: 1, throttle });
        const settled = Math.min(turn.at(-1).cornering, speed ** 2 / car.chassis.turningRadius);
        const ticks = turn.findIndex(({ cornering }) => cornering >= 0.63 * settled) + 1;
        expect(ticks * DT).toBeGreaterThan(0);
        expect(ticks * DT).toBeLessThan(0.15);
      }
    }
  });

  test.each(CARS)('the brake slows it at least twice as fast as full lock: $id', (car) => {
    const lost = (controls) => 300 - onPad(car, { speed: 300 }).hold(0.6, controls).at(-1).speed;
    expect(lost({ brake: 1 })).toBeGreaterThan(2 * lost({ steer: 1 }));
  });

  test.each([gt, rally])('no keys spin it on tarmac, with any legal setup: $id', (car) => {
    const setups = tuningsOf(car, (each) => each.isLegal && each.options?.[0] !== 'Off');
    const speeds = fc.integer({ min: 0, max: 500 });
    const property = fc.property(setups, speeds, presses(keys), (tuning, speed, sequence) => {
      const pad = onPad(car, { speed, tuning });
      const samples = sequence.flatMap(([time, controls]) => pad.hold(time, controls));
      const moving = samples.filter(({ speed }) => speed > 30);
      expect(most(moving, 'slip')).toBeLessThan(25);
    });
    fc.assert(property, { numRuns: 150 });
  });

  test('with no aids, the same keys spin the Drift car', () => {
    const pad = onPad(drift, { speed: 200, tuning: NO_AIDS });
    expect(most(pad.hold(2, { steer: 1, throttle: 1 }), 'slip')).toBeGreaterThan(70);
  });

  test.each(CARS)('a short handbrake gives a slide that ends within a second: $id', (car) => {
    for (const speed of [140, 220, 320]) {
      for (const throttle of [0, 1]) {
        const pad = onPad(car, { speed });
        const pulled = pad.hold(0.35, { steer: 1, action: true });
        expect(pad.axles.rear.skid).toBe(1);
        expect(most([...pulled, ...pad.hold(1, { throttle })], 'slip')).toBeGreaterThan(20);
        expect(most(pad.hold(0.5, { throttle }), 'slip')).toBeLessThan(4);
      }
    }
  });

  test('the Drift car holds a slide on tapped keys, with its wheels against it', () => {
    const pad = onPad(drift, { speed: 180 });
    pad.hold(0.7, { steer: 1, throttle: 1 });
    for (let tap = 0; tap < 12; tap++) {
      const held = [...pad.hold(0.2, { throttle: 1 }), ...pad.hold(0.2, { steer: 1, throttle: 1 })];
      expect(held.every(({ slip, wheels }) => slip > 25 && slip < 50 && wheels < 0)).toBe(true);
    }
  });

  test('a tap of a key on a straight starts no slide', () => {
    const pad = onPad(drift, { speed: 250 });
    const tapped = [...pad.hold(0.1, { steer: 1, throttle: 1 }), ...pad.hold(1, { throttle: 1 })];
    expect(most(tapped, 'slip')).toBeLessThan(5);
  });
});

describe('setups', () => {
  test.each(CARS)('each tyre corners best on its own ground: $id', (car) => {
    const winners = ['tarmac', 'gravel', 'ice'].map((ground) => {
      const grips = [0, 1, 2].map((tyres) =>
        onPad(car, { speed: 130, ground, tuning: { tyres } }).hold(0.5, { steer: 1 }),
      );
      const totals = grips.map((samples) => sum(samples, 'cornering'));
      return totals.indexOf(Math.max(...totals));
    });
    expect(winners).toEqual([0, 1, 2]);
  });

  test('wing costs top speed, and short gearing trades it for acceleration', () => {
    const speedAfter = (time, tuning) =>
      onPad(gt, { tuning: { gearing: 1.1, ...tuning } })
        .hold(time, { throttle: 1 })
        .at(-1).speed;
    expect(speedAfter(4, { wing: 1 })).toBeLessThan(speedAfter(4, { wing: 0 }) - 30);
    expect(speedAfter(12, { gearing: 0.7 })).toBeLessThan(speedAfter(12, {}) - 100);
    // From rest the rear tyres set the limit, whatever the gearing.
    const pull = (gearing) =>
      onPad(gt, { speed: 200, tuning: { gearing } }).hold(0.6, { throttle: 1 });
    expect(pull(0.7).at(-1).speed).toBeGreaterThan(pull(1.3).at(-1).speed + 20);
  });
});

describe.each(CARS)('at the edges: $id', (car) => {
  test('it stands still at full lock, and under the handbrake', () => {
    const pad = onPad(car);
    const samples = [...pad.hold(1, { steer: 1 }), ...pad.hold(1, { steer: -1, action: true })];
    expect([sum(samples, 'moved'), pad.car.heading]).toEqual([0, 0]);
  });

  test('it brakes to rest, and then reverses', () => {
    const pad = onPad(car, { speed: 200 });
    pad.hold(1.2, ({ vx }) => ({ brake: Number(vx > 4) }));
    pad.hold(0.5);
    expect(sum(pad.hold(0.5), 'moved')).toBe(0);
    expect(pad.hold(3, { brake: 1 }).at(-1).forward).toBeCloseTo(-90, -1.4);
  });

  test('whatever it is put through, it stays in its circles, comes to rest and drives away', () => {
    const wild = fc.tuple(keys, fc.boolean()).map(([held, action]) => ({ ...held, action }));
    const cases = [
      tuningsOf(car, () => true),
      fc.constantFrom('tarmac', 'gravel', 'ice'),
      fc.integer({ min: -400, max: 700 }),
      fc.integer({ min: -12, max: 12 }),
      presses(wild),
    ];
    const property = fc.property(...cases, (tuning, ground, speed, yawRate, sequence) => {
      const pad = onPad(car, { speed, tuning, ground });
      pad.car.yawRate = yawRate;
      for (const [time, controls] of sequence) {
        pad.hold(time, controls);
        for (const { along, across, limit } of [pad.axles.front, pad.axles.rear])
          expect(Math.hypot(along, across)).toBeLessThanOrEqual(limit * (1 + 1e-9));
      }
      for (let wait = 0; wait < 60 && (pad.car.vx || pad.car.vy); wait++)
        pad.hold(1, { action: true });
      pad.hold(3);
      const { heading } = pad.car;
      expect([sum(pad.hold(0.2), 'moved'), pad.car.heading]).toEqual([0, heading]);
      expect(pad.hold(3, { throttle: 1 }).at(-1).forward).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('left and right are alike', () => {
    const property = fc.property(presses(keys), (sequence) => {
      const [right, left] = [1, -1].map((side) => {
        const pad = onPad(car, { speed: 150 });
        for (const [time, held] of sequence) pad.hold(time, { ...held, steer: side * held.steer });
        return pad.car;
      });
      expect([left.vx, -left.vy]).toEqual([
        expect.closeTo(right.vx, 3),
        expect.closeTo(right.vy, 3),
      ]);
    });
    fc.assert(property, { numRuns: 20 });
  });
});
