import type { Point } from './geometry.ts';

/** @public Each kind of event, with what its `value` means. A mode adds its own by augmenting this. */
export interface EventValues {
  wall: 'the speed into the wall';
  bump: 'the speed at which the two cars closed';
  gate: 'the time since the lap began';
  lap: 'the lap time';
  finish: 'the race time';
  recover: 'nothing';
}

export type EventKind = keyof EventValues;

export interface WorldEvent extends Point {
  kind: EventKind;
  /** The index of the car that it happened to. */
  car: number;
  value: number;
}

/** What happened in the last tick, for the view, the HUD and the records to read after it. */
export class Events {
  /** Reused from tick to tick; only the first `count` are current. */
  readonly list: WorldEvent[] = [];
  count = 0;

  add(kind: EventKind, car: number, { x, y }: Point, value: number): void {
    if (this.count === this.list.length) this.list.push({ kind, car, x, y, value });
    const event = this.list[this.count++];
    event.kind = kind;
    event.car = car;
    event.x = x;
    event.y = y;
    event.value = value;
  }
}
