import { beforeAll, expect, test, vi } from 'vitest';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { NamedGhosts } from '../../src/render/parts/named-ghosts.ts';
import { bodyOf, fetchTwoAxleLook } from '../../src/render/two-axle/fetch.ts';
import { fieldOf } from './fixtures.ts';

vi.mock('../../src/render/kit/pen.ts', () => ({
  createPen: () =>
    new Proxy(
      { measureText: (text) => ({ width: 7 * text.length }) },
      { get: (pen, key) => pen[key] ?? (() => {}) },
    ),
}));

beforeAll(fetchTwoAxleLook);

/** Ghosts so many units ahead of the car, seen from the chase camera. */
function drawn(leads) {
  const frame = fieldOf(['classic']);
  const [{ x, y, heading }] = frame.poses;
  frame.namedGhosts = leads.map((lead, i) => ({
    name: 'A long name'.repeat(i + 1),
    paint: i,
    model: { vehicle: grip.vehicles[i % 4], tuning: {} },
    pose: { x: x + lead * Math.cos(heading), y: y + lead * Math.sin(heading), heading },
    isOnTrack: true,
  }));
  const [part, rig, shot] = [new NamedGhosts(bodyOf), new CameraRig(), { camera: 'chase', car: 0 }];
  Object.assign(rig.pane, { w: 1280, h: 720 });
  rig.follow(frame, shot, 0);
  part.update(frame);
  for (let frames = 0; frames < 40; frames++) part.aim(frame, shot, rig);
  const [bodies, labels] = part.root.children;
  return { part, bodies, ...bodies.material.uniforms, ...labels.material.uniforms };
}

test('seven ghosts in a heap are two meshes, with their own bodies and names that do not overlap', () => {
  const { part, bodies, labels } = drawn([80, 81, 82, 83, 84, 85, 86]);
  const indices = [0, 1, 2, 3, 0, 1, 2].map((car) => bodyOf(grip.vehicles[car]).index.count);
  expect(part.root.children).toHaveLength(2);
  expect(bodies.geometry.index.count).toBe(indices.reduce((sum, count) => sum + count));
  expect(labels.value.map(({ w }) => w)).toEqual(Array(7).fill(1));
  const feet = labels.value.map(({ y }) => y).sort((a, b) => a - b);
  for (let i = 1; i < 7; i++) expect(feet[i] - feet[i - 1]).toBeGreaterThan(18);
});

test('a ghost fades, with its name, on the car and between it and the camera', () => {
  const { places, labels } = drawn([0, -28, 60]);
  for (const { value } of [places, labels]) {
    expect([value[0].w, value[2].w]).toEqual([0, 1]);
    expect(value[1].w).toBeLessThanOrEqual(0.3);
  }
});
