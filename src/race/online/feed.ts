import { signal } from '@preact/signals-core';
import type { MessageOf } from '../../formats/room-messages.ts';
import type { RacePlan } from '../../formats/room-parts.ts';
import { TickReader } from '../../formats/room-ticks.ts';
import { Tape } from '../../sim/tape.ts';
import type { Track } from '../../sim/track.ts';
import type { Snapshot } from './snapshot.ts';

/** All that the server has said of one race. It fills up whether or not any frame is drawn. */
export class RaceFeed {
  /** The confirmed commands, by car. */
  readonly tapes: Tape[];
  /** By tick. */
  readonly hashes = new Map<number, string>();
  readonly snapshots = new Map<number, Snapshot>();
  readonly end = signal<MessageOf<'result' | 'abandoned'> | undefined>();
  private reader = new TickReader();

  /** `car` is this browser's, unless it only watches. `startsAt` is by the server's clock. */
  constructor(
    readonly plan: RacePlan,
    readonly track: Track,
    readonly car: number | undefined,
    readonly startsAt: number,
  ) {
    this.tapes = plan.entrants.map(() => new Tape());
  }

  get ticks(): number {
    return this.tapes[0].ticks;
  }

  /** A new connection is sent every tick again. */
  restart(): void {
    this.reader = new TickReader();
  }

  addTicks(bytes: Uint8Array): void {
    const { tapes } = this;
    this.reader.read(bytes, (tick, commands) => {
      if (tick < this.ticks) return;
      for (let car = 0; car < tapes.length; car++) tapes[car].append(commands[car]);
    });
  }

  hear(message: MessageOf<'hash' | 'snapshot' | 'result' | 'abandoned'>): void {
    if (message.type === 'snapshot') this.snapshots.set(message.tick, message);
    else if (message.type !== 'abandoned') this.hashes.set(message.tick, message.hash);
    if (message.type === 'result' || message.type === 'abandoned') this.end.value ??= message;
  }
}
