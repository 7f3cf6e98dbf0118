import { Box3 } from 'three';
import { beforeAll, describe, expect, test } from 'vitest';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { RIVAL_NAMES } from '../../src/race/rival-names.ts';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { PAINTS, paintCss } from '../../src/render/paints.ts';
import { paneOf } from '../../src/render/panes.ts';
import { Cars } from '../../src/render/parts/cars.ts';
import { DrivingEffects } from '../../src/render/parts/driving-effects.ts';
import { GhostCar } from '../../src/render/parts/ghost-car.ts';
import { SkidMarks } from '../../src/render/parts/skid-marks.ts';
import { Stance } from '../../src/render/parts/stance.ts';
import { bodyOf, fetchTwoAxleLook } from '../../src/render/two-axle/fetch.ts';
import { ACTION, command } from '../../src/sim/command.ts';
import { toDegrees, wrapAngle } from '../../src/sim/maths.ts';
import { fieldOf, hold } from './fixtures.ts';

const [classic, ...newCars] = grip.vehicles;
const POWER_TURN = command(1, 1, 0);
const BRAKE = command(0, 0, 1);

beforeAll(fetchTwoAxleLook);

test('paints are unlike each other, and the first are the rivals’ own', () => {
  expect(PAINTS.slice(0, RIVAL_NAMES.length).map(({ name }) => name)).toEqual(RIVAL_NAMES);
  expect(new Set(PAINTS.map(({ id }) => id)).size).toBe(PAINTS.length);
  expect(new Set(PAINTS.map((_, paint) => paintCss(paint))).size).toBe(PAINTS.length);
  expect(paintCss(0)).toBe('#e8262b');
});

describe('bodies', () => {
  test.each(newCars)('$title fills the box that collides, and stands on the ground', (vehicle) => {
    const { min, max } = new Box3().setFromBufferAttribute(bodyOf(vehicle).attributes.position);
    expect(Math.max(-min.x, max.x)).toBeLessThanOrEqual(12);
    expect(Math.max(-min.z, max.z)).toBeLessThanOrEqual(6);
    expect(max.x - min.x).toBeGreaterThan(23);
    expect(min.y).toBeCloseTo(0, 0);
  });

  test.each(newCars)(
    'eight of $title, with every mark and particle, fit a road’s spare triangles',
    (vehicle) => {
      const effects = [new SkidMarks(), new DrivingEffects()].map(
        ({ root }) => root.geometry.index.count,
      );
      expect((8 * bodyOf(vehicle).index.count + effects[0] + effects[1]) / 3).toBeLessThanOrEqual(
        7000,
      );
    },
  );

  test('a mixed field is one mesh, which a restart keeps and another field replaces', () => {
    const cars = new Cars(bodyOf);
    const [field] = cars.root.children;
    const ids = [...grip.vehicles, ...grip.vehicles].map(({ id }) => id);
    cars.reset(fieldOf(ids).world);
    const { geometry } = field;
    const counts = grip.vehicles.map((vehicle) => bodyOf(vehicle).index.count);
    expect(geometry.index.count).toBe(2 * counts.reduce((sum, count) => sum + count));
    cars.reset(fieldOf(ids).world);
    expect(field.geometry).toBe(geometry);
    cars.reset(fieldOf(['gt']).world);
    expect(field.geometry.index.count).toBe(counts[1]);
  });

  test('the ghost has the body of the car that drove it, or none until that has come', () => {
    const frame = { ...fieldOf(['classic']), ghost: { x: 0, y: 0, heading: 0 } };
    let isFetched = false;
    const ghost = new GhostCar((vehicle) =>
      isFetched || vehicle === classic ? bodyOf(vehicle) : undefined,
    );
    const shown = (vehicle) => {
      ghost.update({ ...frame, ghostModel: { vehicle, tuning: {} } });
      return ghost.root.visible && ghost.root.geometry;
    };
    expect(shown(classic)).toBe(bodyOf(classic));
    expect(shown(newCars[0])).toBe(false);
    isFetched = true;
    expect(shown(newCars[0])).toBe(bodyOf(newCars[0]));
  });
});

describe('stance', () => {
  function after(id, seconds, held) {
    const frame = fieldOf([id], { vx: 220 });
    const stance = new Stance();
    hold(frame, seconds, held, () => stance.follow(frame, 0, 1 / 120));
    return stance;
  }

  test('wheels point into a gripping turn and against a drift, and both lean outwards', () => {
    const [gripping, drifting] = [after('gt', 1.5, POWER_TURN), after('drift', 1.5, POWER_TURN)];
    expect(gripping.steer).toBeGreaterThan(0);
    expect(drifting.steer).toBeLessThan(-0.2);
    expect(Math.max(gripping.roll, drifting.roll)).toBeLessThan(-0.03);
  });

  test('the nose dips under braking and lifts under power', () => {
    expect(after('gt', 0.3, BRAKE).pitch).toBeLessThan(-0.02);
    expect(after('gt', 0.3, command(0, 1, 0)).pitch).toBeGreaterThan(0.01);
  });

  test('the handbrake stops only the rear wheels', () => {
    const { frontSpin, rearSpin } = after('rally', 0.1, ACTION);
    expect(frontSpin).toBeGreaterThan(1);
    expect(rearSpin).toBe(0);
  });
});

describe('marks and smoke', () => {
  /** The ends of the car at which marks were laid and particles released. */
  function sources(id, held, options) {
    const frame = fieldOf([id], { vx: 220, ...options });
    const [car] = frame.world.state.cars;
    const parts = [new SkidMarks(), new DrivingEffects()];
    const ends = parts.map(() => new Set());
    hold(frame, 0.7, held, () =>
      parts.forEach((part, i) => {
        const { drawRange, attributes } = part.root.geometry;
        const before = drawRange.count / 6;
        part.afterTick(frame.world);
        for (let quad = before; quad < drawRange.count / 6; quad++) {
          const dx = attributes.position.getX(4 * quad + 3) - car.x;
          const dy = attributes.position.getZ(4 * quad + 3) - car.y;
          ends[i].add(
            dx * Math.cos(car.heading) + dy * Math.sin(car.heading) > 0 ? 'front' : 'rear',
          );
        }
      }),
    );
    return ends.map((each) => [...each].join());
  }

  test.each([
    ['nothing in a gripping turn', 'gt', POWER_TURN, {}, ''],
    ['nothing under aided braking', 'gt', BRAKE, {}, ''],
    ['the rears in a drift', 'drift', POWER_TURN, {}, 'rear'],
    ['the rears under the handbrake', 'gt', ACTION, {}, 'rear'],
    ['the fronts in a lock-up', 'gt', BRAKE, { setup: { pedalAid: 0, brakeBias: 0.85 } }, 'front'],
    [
      'the rears in wheelspin from rest',
      'drift',
      command(0, 1, 0),
      { vx: 0, setup: { pedalAid: 0, power: 2 } },
      'rear',
    ],
  ])('come from %s', (_, id, held, options, end) => {
    expect(sources(id, held, options)).toEqual([end, end]);
  });

  test('air streams past a car in a tow, and not past the one that gives it', () => {
    const frame = fieldOf(['gt', 'gt'], { vx: 300 });
    const [follower, leader] = frame.world.state.cars;
    const effects = new DrivingEffects();
    const { drawRange, attributes } = effects.root.geometry;
    hold(frame, 0.5, command(0, 1, 0), () => {
      const next = (4 * drawRange.count) / 6;
      effects.afterTick(frame.world);
      if ((4 * drawRange.count) / 6 > next)
        expect(attributes.position.getX(next)).toBeLessThan((follower.x + leader.x) / 2);
    });
    expect(drawRange.count).toBeGreaterThan(0);
  });

  test('a slide makes white smoke on tarmac, and dust and stones on gravel', () => {
    const colours = (kind) => {
      const frame = fieldOf(['drift'], { vx: 220, kind });
      const effects = new DrivingEffects();
      hold(frame, 0.8, POWER_TURN, () => effects.afterTick(frame.world));
      const { drawRange, attributes } = effects.root.geometry;
      const blues = Array.from({ length: drawRange.count / 6 }, (_, quad) =>
        attributes.colour.getZ(4 * quad),
      );
      return [...new Set(blues)];
    };
    expect(colours()).toEqual([1]);
    expect(colours('gravel').map((blue) => blue < 0.8)).toEqual([true, true]);
  });
});

test.each([
  ['a held drift', 'drift', 2, POWER_TURN],
  ['a handbrake turn', 'rally', 0.7, command(1, 0, 0) | ACTION],
])('in %s the camera sees the car sideways, and where it is going', (_, id, seconds, held) => {
  const frame = fieldOf([id], { vx: 200 });
  const [car] = frame.world.state.cars;
  const rig = new CameraRig();
  paneOf({ w: 830, h: 720 }, 0, 1, rig.pane);
  const ahead = { x: 0, y: 0, visible: false };
  hold(frame, seconds, held, () => {
    rig.follow(frame, { camera: 'chase', car: 0 }, 1 / 120);
    rig.project(car.x + 2 * car.vx, car.y + 2 * car.vy, ahead);
    expect(Math.abs(ahead.x - 415)).toBeLessThan(210);
  });
  const yaw = Math.atan2(rig.gaze.z, rig.gaze.x);
  expect(toDegrees(wrapAngle(car.heading - yaw))).toBeGreaterThan(25);
});
