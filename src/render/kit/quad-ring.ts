import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';

/**
 * A fixed stock of quads in which the newest replaces the oldest. The numbers stay in memory as
 * well as on the graphics card, so they outlive a lost context.
 */
export class QuadRing {
  readonly geometry = new BufferGeometry();
  /** Each vertex is `stride` numbers: the attributes in the order they were given. */
  readonly data: Float32Array;
  readonly stride: number;
  /** Quads added since the last `clear`. */
  added = 0;
  private readonly buffer: InterleavedBuffer;
  /** The numbers that the graphics card has not had yet. */
  private readonly unsent = { start: 0, count: 0 };

  constructor(
    readonly capacity: number,
    sizes: Record<string, number>,
  ) {
    this.stride = Object.values(sizes).reduce((sum, size) => sum + size);
    this.data = new Float32Array(4 * capacity * this.stride);
    this.buffer = new InterleavedBuffer(this.data, this.stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(sizes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    const quads = Array.from({ length: capacity }, (_, quad) => 4 * quad);
    this.geometry.setIndex(quads.flatMap((first) => [0, 1, 2, 2, 1, 3].map((i) => first + i)));
    this.clear();
  }

  clear(): void {
    this.added = 0;
    this.geometry.setDrawRange(0, 0);
  }

  /** Takes a quad and returns where its four vertices start in `data`, in Z order. */
  add(): number {
    const quad = this.added++ % this.capacity;
    this.geometry.setDrawRange(0, 6 * Math.min(this.added, this.capacity));
    const { buffer, unsent } = this;
    const start = 4 * quad * this.stride;
    let end = start + 4 * this.stride;
    // three.js empties this list with each upload.
    if (buffer.updateRanges.length === 0) {
      buffer.updateRanges.push(unsent);
      unsent.start = start;
    } else {
      end = Math.max(end, unsent.start + unsent.count);
      unsent.start = Math.min(start, unsent.start);
    }
    unsent.count = end - unsent.start;
    buffer.needsUpdate = true;
    return start;
  }

  /** Copies a quad's first vertex to the other three, for a shader that spreads them out. */
  copyToCorners(first: number): void {
    const { data, stride } = this;
    for (let at = first + stride; at < first + 4 * stride; at++) data[at] = data[at - stride];
  }
}
