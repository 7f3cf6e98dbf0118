import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
} from 'three';
import type { Point } from '../../sim/geometry.ts';
import { type Shading, shadedMesh } from './shaded-mesh.ts';

const STRIDE = 8;

/** Copies of a model, which its shader tells apart by their number. */
export function copiesOf(model: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().setIndex(model.index);
  geometry.attributes = { ...model.attributes };
  return geometry;
}

/** Copies of one model in one draw call, listed anew each frame. The shader gets `place` and `form`. */
export class Instances {
  readonly root: Mesh;
  private readonly geometry: InstancedBufferGeometry;
  private readonly buffer: InstancedInterleavedBuffer;

  constructor(model: BufferGeometry, capacity: number, shading: Shading & { vertex: string }) {
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(capacity * STRIDE), STRIDE);
    this.buffer.setUsage(DynamicDrawUsage);
    this.geometry = copiesOf(model)
      .setAttribute('place', new InterleavedBufferAttribute(this.buffer, 4, 0))
      .setAttribute('form', new InterleavedBufferAttribute(this.buffer, 4, 4));
    const vertex = `attribute vec4 place, form;${shading.vertex}`;
    this.root = shadedMesh(this.geometry, { ...shading, vertex });
    this.clear();
  }

  clear(): void {
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** `place` is the point, `height` and `size`; `form` is the rest. */
  add({ x, y }: Point, height: number, size: number, a = 0, b = 0, c = 0, d = 0): void {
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
