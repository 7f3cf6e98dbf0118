import { BufferAttribute, type BufferGeometry, DynamicDrawUsage, type Mesh } from 'three';
import { MOST_SHOTS } from '../stage.ts';

const FIRST_CAPACITY = 2 ** 15;

/** A mesh that keeps every vertex it is given, and draws a different choice of them for each shot. */
export class GrowingMesh {
  private readonly geometry: BufferGeometry;
  private vertices = 0;
  /** Each shot has its own stretch of the index, of which it uses this much. */
  private readonly counts = new Array<number>(MOST_SHOTS).fill(0);
  private slotSize = 0;

  /** The mesh's geometry is empty, and says which attributes there are. */
  constructor(mesh: Mesh) {
    this.geometry = mesh.geometry;
    this.growVertices(FIRST_CAPACITY);
    this.growSlots(FIRST_CAPACITY);
  }

  /** Returns the indices that draw it. */
  append({ attributes, index }: BufferGeometry): Uint32Array {
    const first = this.vertices;
    this.vertices += attributes.position.count;
    if (this.vertices > this.geometry.attributes.position.count)
      this.growVertices(2 * this.vertices);
    for (const [name, { array, itemSize }] of Object.entries(attributes))
      write(this.geometry.attributes[name] as BufferAttribute, [array], first * itemSize);
    return new Uint32Array((index as BufferAttribute).array).map((at) => first + at);
  }

  fillSlot(slot: number, parts: readonly Uint32Array[]): void {
    const count = parts.reduce((sum, { length }) => sum + length, 0);
    if (count > this.slotSize) this.growSlots(2 * count);
    this.counts[slot] = count;
    write(this.geometry.index as BufferAttribute, parts, slot * this.slotSize);
  }

  showSlot(slot: number): void {
    this.geometry.setDrawRange(slot * this.slotSize, this.counts[slot]);
  }

  // A buffer on the graphics card cannot grow, so these free the old ones, and all is sent again.
  private growVertices(capacity: number): void {
    this.geometry.dispose();
    for (const [name, { array, itemSize }] of Object.entries(this.geometry.attributes)) {
      const larger = new Float32Array(capacity * itemSize);
      larger.set(array);
      this.geometry.setAttribute(name, dynamic(larger, itemSize));
    }
  }

  private growSlots(size: number): void {
    this.geometry.dispose();
    const { array } = this.geometry.index as BufferAttribute;
    const larger = new Uint32Array(MOST_SHOTS * size);
    this.counts.forEach((count, slot) => {
      larger.set(array.subarray(slot * this.slotSize, slot * this.slotSize + count), slot * size);
    });
    this.slotSize = size;
    this.geometry.setIndex(dynamic(larger, 1));
  }
}

function dynamic(array: Float32Array | Uint32Array, itemSize: number): BufferAttribute {
  return new BufferAttribute(array, itemSize).setUsage(DynamicDrawUsage);
}

function write(target: BufferAttribute, parts: readonly ArrayLike<number>[], start: number): void {
  let end = start;
  for (const part of parts) {
    target.array.set(part, end);
    end += part.length;
  }
  if (end === start) return;
  target.addUpdateRange(start, end - start);
  target.needsUpdate = true;
}
