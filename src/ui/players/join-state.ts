import { signal } from '@preact/signals-core';
import { type Device, type Gesture, isSameDevice, SEATS } from '../../input/seating.ts';
import type { Vehicle } from '../../sim/mode.ts';

interface Look {
  vehicle: Vehicle;
  paint: number;
}

export interface Joined extends Look {
  device: Device;
}

/** What the game offers. */
export interface JoinOptions {
  seats: number;
  vehicles: readonly Vehicle[];
  /** Places in the list of paints; none in a game whose cars have fixed colours. */
  paints: readonly number[];
  /** What a seat had last time. */
  usual(seat: number): Look;
}

function stepThrough<T>(options: readonly T[], from: T, step: number): T {
  return options.at((Math.max(0, options.indexOf(from)) + step) % options.length) ?? from;
}

/** Who has joined, in the order of their seats, and what each has picked. */
export class JoinState {
  readonly players = signal<readonly Joined[]>([]);

  constructor(readonly options: JoinOptions) {}

  /** −1 if it has not joined. */
  seatOf(device: Device): number {
    return this.players.value.findIndex((player) => isSameDevice(player.device, device));
  }

  /** The sets of keys that nobody has. */
  get spareKeys(): Device[] {
    const sets = Array.from({ length: SEATS }, (_, index): Device => ({ kind: 'keys', index }));
    return sets.filter((set) => this.seatOf(set) < 0);
  }

  /** A device's first gesture takes the next seat, and its later ones choose. */
  hear(device: Device, gesture: Gesture): void {
    const seat = this.seatOf(device);
    const players = this.players.value;
    if (seat < 0) {
      if (gesture !== 'leave') this.join(device);
    } else if (gesture === 'leave') this.players.value = players.toSpliced(seat, 1);
    else this.players.value = players.with(seat, this.changed(players[seat], gesture));
  }

  private join(device: Device): void {
    const players = this.players.value;
    if (players.length === this.options.seats) return;
    const { vehicle, paint: usual } = this.options.usual(players.length);
    const isTaken = players.some(({ paint }) => paint === usual);
    const paint = isTaken ? (this.paintsFor(undefined)[0] ?? usual) : usual;
    this.players.value = [...players, { device, vehicle, paint }];
  }

  private changed(player: Joined, gesture: Gesture): Joined {
    const across = Number(gesture === 'right') - Number(gesture === 'left');
    const down = Number(gesture === 'down') - Number(gesture === 'up');
    return {
      ...player,
      vehicle: stepThrough(this.options.vehicles, player.vehicle, across),
      paint: down ? stepThrough(this.paintsFor(player), player.paint, down) : player.paint,
    };
  }

  /** Those that no other player has. */
  private paintsFor(player: Joined | undefined): number[] {
    const others = this.players.value.filter((each) => each !== player);
    return this.options.paints.filter((paint) => others.every((other) => other.paint !== paint));
  }
}
