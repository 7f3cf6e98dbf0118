import { randomBytes } from 'node:crypto';
import { CODE_LENGTH, SECRET_LENGTH, spell } from '../../src/formats/room-code.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import type { Visitor } from '../../src/net/room-client.ts';
import { suitedStock } from '../../src/race/line-up.ts';
import type { Track } from '../../src/sim/track.ts';
import type { Tuning } from '../../src/sim/tuning.ts';

const setups = new WeakMap<Track, Record<string, Tuning>>();

/** By car. The objects are the same each time, so that what drivers work out for one is kept. */
export function stockSetups(track: Track): Record<string, Tuning> {
  const known =
    setups.get(track) ??
    Object.fromEntries(grip.vehicles.map((vehicle) => [vehicle.id, suitedStock(vehicle, track)]));
  setups.set(track, known);
  return known;
}

export function newRoomCode(): string {
  return spell(randomBytes(CODE_LENGTH));
}

/** The one in seat 0 creates the room. */
export function newVisitor(seat: number, car: string, track: Track): Visitor {
  return {
    isCreating: seat === 0,
    secret: spell(randomBytes(SECRET_LENGTH)),
    choices: { name: `Player ${seat + 1}`, car, paint: seat, setups: stockSetups(track) },
  };
}
