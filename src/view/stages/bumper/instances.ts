import { type InstancedBufferGeometry, InstancedInterleavedBuffer, type Mesh } from 'three';
import type { BumperWorld } from '../../../modes/bumper/state.ts';
import type { Frame } from '../../../play/frame.ts';
import type { Point } from '../../../sim/geometry.ts';
import { instanced } from '../../kit/instanced.ts';
import type { MeshBuilder } from '../../kit/mesh-builder.ts';
import { type Shading, shadedMesh } from '../../kit/shaded-mesh.ts';

const STRIDE = 8;

export function worldOf(frame: Frame): BumperWorld {
  return frame.world as unknown as BumperWorld;
}

/** Copies of one model in one draw call, listed anew each frame. The shader gets `place` and `form`. */
export class Instances {
  readonly root: Mesh;
  private readonly geometry: InstancedBufferGeometry;
  private readonly buffer: InstancedInterleavedBuffer;

  constructor(model: MeshBuilder, capacity: number, shading: Shading) {
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    this.geometry = instanced(model.build(), this.buffer, { place: [4, 0], form: [4, 4] });
    const vertex = `attribute vec4 place, form;${shading.vertex}`;
    this.root = shadedMesh(this.geometry, { ...shading, vertex });
    this.clear();
  }

  protected clear(): void {
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** `place` is the point, `height` and `size`; `form` is the rest. */
  protected add({ x, y }: Point, height: number, size: number, a = 0, b = 0, c = 0, d = 0): void {
    const data = this.buffer.array;
    let at = STRIDE * this.geometry.instanceCount++;
    data[at++] = x;
    data[at++] = height;
    data[at++] = y;
    data[at++] = size;
    data[at++] = a;
    data[at++] = b;
    data[at++] = c;
    data[at] = d;
  }
}
