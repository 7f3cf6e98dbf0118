// A run of commands is one byte when a key changed: two bits for the move, and six for its ticks.
// Zero ticks means that their number follows; so do the changed bits, after the move `OTHER`.

import { type Command, command, IDLE, packControls, unpackControls } from '../sim/command.ts';
import { Tape } from '../sim/tape.ts';
import { NumberReader, writeNumber } from './byte-numbers.ts';
import { LIMITS } from './limits.ts';
import { pack, unpack } from './packing.ts';

const STEER_BITS = 0xff;
const THROTTLE_BITS = 0x7f << 8;
const SHORT_RUN = 0x3f;

function toggle(bits: number, on: Command): (before: Command) => Command {
  return (before) => (before & ~bits) | ((before & bits) === on ? 0 : on);
}

const MOVES = [
  toggle(STEER_BITS, command(-1, 0, 0)),
  toggle(STEER_BITS, command(1, 0, 0)),
  toggle(THROTTLE_BITS, command(0, 1, 0)),
];
const OTHER = MOVES.length;

export function packTape(tape: Tape): string {
  const bytes: number[] = [];
  let before = IDLE;
  for (const { command, ticks } of tape.runs()) {
    const move = MOVES.findIndex((apply) => apply(before) === command);
    bytes.push(((move < 0 ? OTHER : move) << 6) | (ticks > SHORT_RUN ? 0 : ticks));
    if (ticks > SHORT_RUN) writeNumber(bytes, ticks);
    if (move < 0) writeNumber(bytes, before ^ command);
    before = command;
  }
  return pack(Uint8Array.from(bytes));
}

export function unpackTape(text: string): Tape {
  const reader = new NumberReader(unpack(text));
  const tape = new Tape();
  let current = IDLE;
  // A tape that is too long is left for the caller to refuse.
  while (!reader.isAtEnd && tape.ticks <= LIMITS.driveTicks) {
    const byte = reader.byte();
    const move = byte >> 6;
    // Nothing writes a run of no ticks, and millions of them would pass the limit on length.
    const ticks = byte & SHORT_RUN || reader.number() || reader.refuse();
    current = move === OTHER ? current ^ reader.number() : MOVES[move](current);
    // Out-of-range bits would be more than full throttle or full lock.
    if (packControls(unpackControls(current)) !== current) reader.refuse();
    tape.append(current, ticks);
  }
  return tape;
}
