import type { Mesh } from 'three';
import { expect, test } from 'vitest';
import { composeStage } from '../../src/render/compose.ts';
import { disposeTree } from '../../src/render/dispose.ts';
import { DrivingEffects } from '../../src/render/parts/driving-effects.ts';
import { SkidMarks } from '../../src/render/parts/skid-marks.ts';
import type { Stage } from '../../src/render/stage.ts';
import { type Command, command, RECOVER } from '../../src/sim/command.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { tick, type World } from '../../src/sim/world.ts';
import { frameOn } from './fixtures.ts';

const DRIFT = command(-1, 1, 0);

function drive(
  ticks: number,
  at: (tick: number) => Command,
): { world: World; stage: Stage; meshes: Mesh[] } {
  const { world } = frameOn(
    { walls: [], size: { w: 2000, h: 2000 } },
    { x: 1000, y: 1000, heading: 0, vx: 250 },
  );
  const parts = [new SkidMarks(), new DrivingEffects()];
  const stage = composeStage(parts);
  stage.reset(world);
  for (let i = 0; i < ticks; i++) {
    tick(world, [at(i)]);
    stage.afterTick(world);
  }
  return { world, stage, meshes: parts.map((part) => part.root) };
}

function quadsOf({ geometry }: Mesh): number {
  return geometry.drawRange.count / 6;
}

test('marks and smoke follow slip, not the brake', () => {
  expect(drive(120, () => command(0, 0, 1)).meshes.map(quadsOf)).toEqual([0, 0]);
  for (const mesh of drive(120, () => DRIFT).meshes) expect(quadsOf(mesh)).toBeGreaterThan(10);
});

test('a car that is moved in mid-slide leaves no mark on the way', () => {
  const { world, stage, meshes } = drive(120, () => DRIFT);
  const before = quadsOf(meshes[0]);
  world.state.cars[0].x += 200;
  stage.afterTick(world);
  expect(quadsOf(meshes[0])).toBe(before);
});

test('a recovery leaves no mark across its jump', () => {
  const [marks] = drive(400, (now) => (now === 100 ? RECOVER : DRIFT)).meshes;
  const position = marks.geometry.getAttribute('position');
  for (let first = 0; first < 4 * quadsOf(marks); first += 4) {
    const dx = position.getX(first + 2) - position.getX(first);
    expect(Math.hypot(dx, position.getZ(first + 2) - position.getZ(first))).toBeLessThan(15);
  }
});

test('a long drive keeps a fixed stock, and a restart clears it', () => {
  const { world, stage, meshes } = drive(20_000, () => DRIFT);
  for (const mesh of meshes)
    expect(4 * quadsOf(mesh)).toBe(mesh.geometry.getAttribute('position').count);
  stage.reset(world);
  expect(meshes.map(quadsOf)).toEqual([0, 0]);
});

test('effects leave the world as they found it', () => {
  const { world, stage } = drive(100, () => DRIFT);
  const hash = hashOf(world.state);
  for (let i = 0; i < 10; i++) stage.afterTick(world);
  expect(hashOf(world.state)).toBe(hash);
});

test('disposing of a stage reaches every geometry and material', () => {
  const { stage, meshes } = drive(0, () => DRIFT);
  let disposed = 0;
  for (const { geometry, material } of meshes) {
    geometry.addEventListener('dispose', () => disposed++);
    for (const each of [material].flat()) each.addEventListener('dispose', () => disposed++);
  }
  disposeTree(stage.root);
  expect(disposed).toBe(4);
});
