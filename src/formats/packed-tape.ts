// A run of commands is one byte when a key changed: two bits for the move, and six for its ticks.
// Zero ticks means that their number follows; so do the changed bits, after the move `OTHER`.

import { type Command, command, IDLE, packControls, unpackControls } from '../sim/command.ts';
import { Tape } from '../sim/tape.ts';
import { InputError } from './input-error.ts';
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
  const addNumber = (value: number): void => {
    for (; value > 0x7f; value >>= 7) bytes.push(0x80 | (value & 0x7f));
    bytes.push(value);
  };
  let before = IDLE;
  for (const { command, ticks } of tape.runs()) {
    const move = MOVES.findIndex((apply) => apply(before) === command);
    bytes.push(((move < 0 ? OTHER : move) << 6) | (ticks > SHORT_RUN ? 0 : ticks));
    if (ticks > SHORT_RUN) addNumber(ticks);
    if (move < 0) addNumber(before ^ command);
    before = command;
  }
  return pack(Uint8Array.from(bytes));
}

export function unpackTape(text: string): Tape {
  const bytes = unpack(text);
  const damaged = new InputError('', 'the packed commands are cut off or damaged');
  let at = 0;
  const readNumber = (): number => {
    let value = 0;
    for (let shift = 0; shift < 28 && at < bytes.length; shift += 7) {
      value |= (bytes[at] & 0x7f) << shift;
      if (bytes[at++] < 0x80) return value;
    }
    throw damaged;
  };
  const tape = new Tape();
  let current = IDLE;
  // A tape that is too long is left for the caller to refuse.
  while (at < bytes.length && tape.ticks <= LIMITS.driveTicks) {
    const move = bytes[at] >> 6;
    const ticks = bytes[at++] & SHORT_RUN || readNumber();
    // Nothing writes a run of no ticks, and millions of them would pass the limit on length.
    if (ticks === 0) throw damaged;
    current = move === OTHER ? current ^ readNumber() : MOVES[move](current);
    // Out-of-range bits would be more than full throttle or full lock.
    if (packControls(unpackControls(current)) !== current) throw damaged;
    tape.append(current, ticks);
  }
  return tape;
}
