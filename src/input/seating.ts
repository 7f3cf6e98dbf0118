// Which keys and which gamepad drive each player's car.

import * as v from 'valibot';
import { fields, list, oneOf, parse, whole } from '../formats/schema.ts';

/** Players at one screen. There are as many sets of keys, and as many ports for gamepads. */
export const SEATS = 4;

/** A set of keys, or the gamepad at a port. Both count from 0. */
export interface Device {
  kind: 'keys' | 'gamepad';
  index: number;
}

/** What a player does with their device on the join screen. */
export type Gesture = 'press' | 'left' | 'right' | 'up' | 'down' | 'leave' | 'view' | 'start';

/** A player's set of keys and their port. */
export interface Place extends Record<Device['kind'], number> {
  joinedWith?: Device['kind'];
}

/**
 * Each player has the device that they joined with, and the first spare one of the other kind, so
 * that a flat battery leaves nobody without. If another number have joined, all are dealt in order.
 */
export function placesOf(seating: readonly Device[], players: number): Place[] {
  const joined = seating.length === players && players > 1 ? seating : [];
  const deal = (kind: Device['kind']): number[] => {
    const own = joined.map((device) => (device.kind === kind ? device.index : undefined));
    const spare = [...Array(SEATS).keys()].filter((index) => !own.includes(index));
    return Array.from({ length: players }, (_, seat) => own[seat] ?? (spare.shift() as number));
  };
  const ports = deal('gamepad');
  return deal('keys').map((keys, seat) => ({
    keys,
    gamepad: ports[seat],
    joinedWith: joined[seat]?.kind,
  }));
}

export function isSameDevice(a: Device, b: Device): boolean {
  return a.kind === b.kind && a.index === b.index;
}

export function parseSeating(data: unknown): Device[] {
  const device = fields({ kind: oneOf(['keys', 'gamepad']), index: whole(0, SEATS - 1) });
  const isOneEach = (all: Device[]): boolean =>
    all.every((each, seat) => all.findIndex((other) => isSameDevice(each, other)) === seat);
  return parse(v.pipe(list(device, SEATS), v.check(isOneEach, 'gives one device two seats')), data);
}
