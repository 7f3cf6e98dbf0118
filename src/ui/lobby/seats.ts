// What a browser keeps of its rooms. None of it is a setting, so no backup has it.

import * as v from 'valibot';
import { isSpelled, SECRET_LENGTH, spell } from '../../formats/room-code.ts';
import { playerName } from '../../formats/room-parts.ts';
import { nicknameOf } from './nicknames.ts';

const SEATS_KEY = 'slipline.seats';
const NICKNAME_KEY = 'slipline.nickname';
const MOST_SEATS = 8;

const secretSchema = v.pipe(
  v.string(),
  v.check((each) => isSpelled(each, SECRET_LENGTH)),
);
/** Each a room's code and a secret, with the latest last. */
const seatsSchema = v.array(v.tuple([v.string(), secretSchema]));

/** Where storage is blocked, even naming it throws. */
type Store = 'sessionStorage' | 'localStorage';

function read<T>(store: Store, key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(globalThis[store].getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

function write(store: Store, key: string, value: unknown): void {
  try {
    globalThis[store].setItem(key, JSON.stringify(value));
  } catch {
    // A reload will come in as a new player.
  }
}

function secretIn(store: Store, code: string): string | undefined {
  return new Map(read(store, SEATS_KEY, seatsSchema)).get(code);
}

function keep(store: Store, code: string, secret: string): void {
  const others = read(store, SEATS_KEY, seatsSchema)?.filter(([each]) => each !== code) ?? [];
  write(store, SEATS_KEY, [...others, [code, secret]].slice(-MOST_SEATS));
}

export function randomText(length: number): string {
  return spell(crypto.getRandomValues(new Uint8Array(length)));
}

export interface Seat {
  secret: string;
  formerSecret?: string;
}

/** Of this tab, which a reload has again. */
export function newSeat(code: string): Seat {
  const secret = randomText(SECRET_LENGTH);
  keep('sessionStorage', code, secret);
  return { secret };
}

/** This tab's own, with that of the last tab to have been in the room, which may have closed. */
export function seatIn(code: string): Seat {
  const secret = secretIn('sessionStorage', code) ?? newSeat(code).secret;
  const former = secretIn('localStorage', code);
  return { secret, formerSecret: former === secret ? undefined : former };
}

/** Once the room has taken it. Any sooner, and a failed try would lose the former seat. */
export function keepSeat(code: string, { secret }: Seat): void {
  keep('localStorage', code, secret);
}

/** For a player who has given no name. It stays the same, so that friends know them again. */
export function nickname(): string {
  const name = read('localStorage', NICKNAME_KEY, playerName) ?? nicknameOf(Math.random());
  write('localStorage', NICKNAME_KEY, name);
  return name;
}
