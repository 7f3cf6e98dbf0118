import { expect, test } from 'vitest';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { GateSigns } from '../../src/render/parts/gate-signs.ts';
import { centreOf } from '../../src/sim/geometry.ts';
import { fieldOf, frameOn } from './fixtures.ts';

/** A player's pointer, as the shader gets it. */
function pointerOf(frame, signs = new GateSigns(), seconds = 0, car = 0) {
  signs.update(frame, seconds);
  signs.aim(frame, { camera: 'chase', car }, new CameraRig());
  const { z: heading, w: size } = signs.root.material.uniforms.signs.value[1];
  return { heading, size };
}

function liveFrame(offset) {
  const frame = { ...frameOn({ walls: [] }), watches: [{}] };
  const gate = centreOf(frame.world.course.track.checkpoints[0]);
  Object.assign(frame.world.state.cars[0], { x: gate.x + offset, y: gate.y });
  return frame;
}

test('the pointer swings back to a gate that has been passed, and grows at a miss', () => {
  const signs = new GateSigns();
  const before = pointerOf(liveFrame(-70), signs);
  expect(Math.cos(before.heading)).toBeGreaterThan(0.7);
  const past = liveFrame(70);
  past.world.state.tick = 100;
  past.watches[0].miss = { kind: 'wrong way' };
  const after = pointerOf(past, signs, 0.5);
  expect(Math.cos(after.heading)).toBeLessThan(-0.7);
  expect(after.size).toBeGreaterThan(1.15 * before.size);
});

test('there is no pointer in a replay, after the finish or for a car that is out', () => {
  const finished = liveFrame(70);
  finished.world.state.cars[0].finishTime = 5;
  expect([
    pointerOf({ ...liveFrame(70), watches: undefined }).size,
    pointerOf(finished).size,
    pointerOf(liveFrame(70), new GateSigns({ isRacing: () => false })).size,
    pointerOf(liveFrame(70)).size,
  ]).toEqual([0, 0, 0, 1]);
});

test('a player has a pointer in any car of a full field', () => {
  const frame = fieldOf(Array(8).fill('gt'));
  for (let car = 0; car < 8; car++) {
    frame.watches = frame.poses.map((_, each) => (each === car ? {} : undefined));
    expect(pointerOf(frame, new GateSigns(), 0, car).size).toBe(1);
  }
});
