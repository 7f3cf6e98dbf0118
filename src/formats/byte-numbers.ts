// Whole numbers in packed commands: seven bits to a byte, the lowest first.

import { InputError } from './input-error.ts';

export function writeNumber(bytes: number[], value: number): void {
  for (; value > 0x7f; value >>= 7) bytes.push(0x80 | (value & 0x7f));
  bytes.push(value);
}

export class NumberReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? this.refuse();
  }

  number(): number {
    let value = 0;
    for (let shift = 0; shift < 28; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    return this.refuse();
  }

  refuse(): never {
    throw new InputError('', 'the packed commands are cut off or damaged');
  }
}
