import { afterEach, expect, test } from 'vitest';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { Celebration, type Feat } from '../../src/render/parts/celebration.ts';
import { Particles, SPARK } from '../../src/render/parts/particles.ts';
import { preferences } from '../../src/render/preferences.ts';
import { LANDSCAPES } from '../../src/sim/track.ts';
import { ROAD_TRACKS } from '../support/tracks.ts';
import { frameOn } from './fixtures.ts';

const usual = { ...preferences };
afterEach(() => void Object.assign(preferences, usual));

const CHASE = { camera: 'chase', car: 0 } as const;
const quadsOf = ({ root }: Particles): number => root.geometry.drawRange.count / 6;

function rigAt(speed: number): CameraRig {
  const rig = new CameraRig();
  rig.follow(frameOn({}, { x: 300, y: 500, heading: 0, vx: speed }), CHASE, 0);
  return rig;
}

test('every setting has two built-in roads', () => {
  const settings = ROAD_TRACKS.map(({ track }) => track.setting);
  expect(settings.sort()).toEqual([...LANDSCAPES, ...LANDSCAPES].sort());
});

test('the camera distance scales the way back and the height alike', () => {
  const near = rigAt(0).camera.position;
  preferences.cameraDistance = 1.3;
  const far = rigAt(0).camera.position;
  expect(300 - far.x).toBeCloseTo(1.3 * (300 - near.x));
  expect(far.y).toBeCloseTo(1.3 * near.y);
});

test('with reduced motion the lens ignores speed and the camera cuts', () => {
  expect(rigAt(300).camera.fov).toBeGreaterThan(rigAt(0).camera.fov);
  preferences.isCalm = true;
  const rig = rigAt(300);
  expect(rig.camera.fov).toBe(rigAt(0).camera.fov);
  rig.follow(frameOn(), { camera: 'top', car: 0 }, 0.001);
  expect(rig.overhead).toBe(1);
});

test('the camera glides to another car, and then settles', () => {
  const frame = frameOn({}, { x: 300, y: 500, heading: 0 });
  frame.world.vehicles.push(frame.world.vehicles[0]);
  frame.world.state.cars.push({ ...frame.world.state.cars[0], x: 500 });
  const rig = new CameraRig();
  rig.follow(frame, CHASE, 0);
  const from = rig.camera.position.x;
  rig.follow(frame, { ...CHASE, car: 1 }, 1 / 60);
  expect(rig.camera.position.x - from).toBeLessThan(40);
  expect(rig.isSettled).toBe(false);
  rig.follow(frame, { ...CHASE, car: 1 }, 3);
  expect(rig.camera.position.x - from).toBeCloseTo(200);
  expect(rig.isSettled).toBe(true);
});

test.each([0.5, 1, 1.5])('a particle density of %d scales a burst', (density) => {
  preferences.particles = density;
  const particles = new Particles();
  particles.burst(SPARK, { x: 0, y: 0 }, 40);
  expect(quadsOf(particles)).toBe(40 * density);
});

test('a medal outdoes a record, and both end', () => {
  const frame = frameOn();
  const sizeOf = (...feats: Feat[]): number => {
    const celebration = new Celebration();
    for (const feat of feats) celebration.begin(0, feat);
    for (let i = 0; i < 50; i++) celebration.update(frame, 0.1);
    expect(celebration.root.visible).toBe(false);
    return quadsOf(celebration);
  };
  expect(sizeOf()).toBe(0);
  expect(sizeOf('record')).toBeGreaterThan(0);
  expect(sizeOf('medal', 'record')).toBeGreaterThan(2 * sizeOf('record'));
});
