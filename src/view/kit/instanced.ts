import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  type InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/** Copies of a model, which its shader tells apart by their number. */
export function copiesOf(model: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().setIndex(model.index);
  geometry.attributes = { ...model.attributes };
  return geometry;
}

/** Copies of a model, each with its own numbers in `buffer`, which is rewritten every frame. */
export function instanced(
  model: BufferGeometry,
  buffer: InstancedInterleavedBuffer,
  layout: Record<string, readonly [size: number, offset: number]>,
): InstancedBufferGeometry {
  const geometry = copiesOf(model);
  buffer.setUsage(DynamicDrawUsage);
  for (const [name, [size, offset]] of Object.entries(layout)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}
