/** Every tick of a race so far, end to end. */
export class TickHistory {
  private buffer = new Uint8Array(4096);
  private length = 0;

  /** Not a copy. What is added later leaves it as it is. */
  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  add(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > this.buffer.length) {
      const larger = new Uint8Array(2 * length);
      larger.set(this.bytes);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length = length;
  }
}
