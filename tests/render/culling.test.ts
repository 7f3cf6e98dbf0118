import fc from 'fast-check';
import { Frustum, Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { CameraRig } from '../../src/render/camera/rig.ts';
import { CulledMesh } from '../../src/render/kit/culled-mesh.ts';
import { MeshBuilder } from '../../src/render/kit/mesh-builder.ts';
import { shadedMesh } from '../../src/render/kit/shaded-mesh.ts';
import { addDressing } from '../../src/render/scenery/dressing.ts';
import { layoutOf } from '../../src/render/scenery/layout.ts';
import { THEMES } from '../../src/render/scenery/themes.ts';
import { frameOn } from './fixtures.ts';

const frame = frameOn();
const { course, state } = frame.world;
const builder = new MeshBuilder('sunlit');
addDressing(builder, layoutOf(course), THEMES.meadow, course.track.start);
const { position } = builder.build().attributes;
const vertices = Array.from({ length: position.count }, (_, i) =>
  new Vector3().fromBufferAttribute(position, i),
);

function culled() {
  return new CulledMesh(shadedMesh(builder.build(), { layer: 'solid' }), course.track.size);
}

function rigOf(slot, w = 830, h = 680) {
  const rig = new CameraRig(slot);
  Object.assign(rig.pane, { w, h });
  return rig;
}

function drawnBy(mesh, rig) {
  mesh.aim(frame, {}, rig);
  const { index, drawRange } = mesh.root.geometry;
  return index.array.slice(drawRange.start, drawRange.start + drawRange.count);
}

function missedBy(mesh, rig) {
  const drawn = new Set(drawnBy(mesh, rig));
  const { projectionMatrix, matrixWorldInverse } = rig.camera;
  const sight = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
  );
  return vertices.filter((vertex, i) => !drawn.has(i) && sight.containsPoint(vertex)).length;
}

test('nothing in sight is left out, however the camera moves and whatever its shape', () => {
  const move = fc.record({
    dx: fc.integer({ min: -20, max: 20 }),
    dy: fc.integer({ min: -20, max: 20 }),
    heading: fc.integer({ min: -30, max: 30 }),
    vx: fc.integer({ min: 0, max: 600 }),
    camera: fc.constantFrom('chase', 'chase', 'top'),
  });
  const mesh = culled();
  const side = fc.integer({ min: 200, max: 1600 });
  fc.assert(
    fc.property(fc.array(move, { minLength: 12 }), side, side, (moves, w, h) => {
      const rig = rigOf(0, w, h);
      const [car] = state.cars;
      for (const { dx, dy, heading, vx, camera } of moves) {
        Object.assign(car, { x: car.x + dx, y: car.y + dy, heading: heading / 10, vx });
        rig.follow(frame, { camera, car: 0 }, 0.03);
        expect(missedBy(mesh, rig)).toBe(0);
      }
    }),
    { numRuns: 25 },
  );
});

test('two shots that look opposite ways each keep their own part of the scenery', () => {
  const mesh = culled();
  const rigs = [0, 1].map((slot) => {
    const rig = rigOf(slot);
    Object.assign(state.cars[0], { x: 350, y: 300, heading: Math.PI * slot, vx: 0 });
    rig.follow(frame, { camera: 'chase', car: 0 }, 0);
    return rig;
  });
  for (const rig of [...rigs, ...rigs]) {
    expect(missedBy(mesh, rig)).toBe(0);
    expect(drawnBy(mesh, rig).length / 3).toBeLessThan(0.6 * builder.triangles);
  }
  // One upload for each: a camera that stays put costs no more.
  expect(mesh.root.geometry.index.version).toBe(2);
});
