// A packing for tapes that have few different commands, as a keyboard's do: the number of runs, then
// each run's command, then each run's ticks. A command is its place among those seen so far, and is
// spelled out the first time.

import { type Command, packControls, unpackControls } from '../sim/command.ts';
import { Tape } from '../sim/tape.ts';
import { NumberReader, writeNumber } from './byte-numbers.ts';
import { LIMITS } from './limits.ts';
import { pack, unpack } from './packing.ts';

const NEW = 0;

export function packKeys(tape: Tape): string {
  const runs = tape.runs();
  const seen = new Map<Command, number>();
  const bytes: number[] = [];
  writeNumber(bytes, runs.length);
  for (const { command } of runs) {
    writeNumber(bytes, seen.get(command) ?? NEW);
    if (seen.has(command)) continue;
    writeNumber(bytes, command);
    seen.set(command, seen.size + 1);
  }
  for (const { ticks } of runs) writeNumber(bytes, ticks);
  return pack(Uint8Array.from(bytes));
}

export function unpackKeys(text: string): Tape {
  const reader = new NumberReader(unpack(text));
  const runs = reader.number();
  if (runs > LIMITS.driveTicks) reader.refuse();
  const seen: Command[] = [];
  const commands = Array.from({ length: runs }, () => {
    const place = reader.number();
    if (place !== NEW) return seen[place - 1] ?? reader.refuse();
    const command = reader.number();
    // Out-of-range bits would be more than full throttle or full lock.
    if (packControls(unpackControls(command)) !== command) reader.refuse();
    seen.push(command);
    return command;
  });
  const tape = new Tape();
  for (const command of commands) tape.append(command, reader.number() || reader.refuse());
  return tape.ticks > LIMITS.driveTicks ? reader.refuse() : tape;
}
