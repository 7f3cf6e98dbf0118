// The confirmed commands of a race, as bytes. Each tick is one byte with a bit for each car whose command
// has changed, and then three bytes for each such command. So messages can be joined end to end.

import type { Command } from '../sim/command.ts';
import { NumberReader } from './byte-numbers.ts';
import { LIMITS } from './limits.ts';

export class TickWriter {
  private readonly last = new Int32Array(LIMITS.cars);
  private bytes: number[] = [];

  add(commands: ArrayLike<Command>): void {
    const { last, bytes } = this;
    const mask = bytes.push(0) - 1;
    for (let car = 0; car < commands.length; car++) {
      const command = commands[car];
      if (command === last[car]) continue;
      last[car] = command;
      bytes[mask] |= 1 << car;
      bytes.push(command & 0xff, (command >> 8) & 0xff, command >> 16);
    }
  }

  /** The ticks added since it was last asked. */
  take(): Uint8Array {
    const taken = Uint8Array.from(this.bytes);
    this.bytes = [];
    return taken;
  }
}

export class TickReader {
  private readonly commands = new Int32Array(LIMITS.cars);
  private tick = 0;

  /** `commands` is overwritten by the next tick. */
  read(bytes: Uint8Array, each: (tick: number, commands: Int32Array) => void): void {
    const reader = new NumberReader(bytes);
    while (!reader.isAtEnd) {
      for (let mask = reader.byte(), car = 0; mask > 0; mask >>= 1, car++)
        if (mask & 1)
          this.commands[car] = reader.byte() | (reader.byte() << 8) | (reader.byte() << 16);
      each(this.tick++, this.commands);
    }
  }
}
