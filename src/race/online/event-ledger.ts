import type { Events, WorldEvent } from '../../sim/events.ts';

/** Ticks for which an event that was shown and then taken back is expected to come again. */
const PATIENCE = 36;

/** The events of one kind that have happened to one car. */
interface Account {
  latest: WorldEvent;
  confirmed: number;
  guessed: number;
  shown: number;
  /** Ticks for which more have been shown than have happened. */
  doubted: number;
}

/**
 * A rollback can run an event again, move it, or find one in the past. Counting them lets the picture
 * and the sound have each just once.
 */
export class EventLedger {
  private readonly accounts = new Map<string, Account>();

  note(events: Events, column: 'confirmed' | 'guessed'): void {
    for (let i = 0; i < events.count; i++) {
      const latest = { ...events.list[i] };
      const key = `${latest.kind} ${latest.car}`;
      const account = this.accounts.get(key) ?? { confirmed: 0, guessed: 0, shown: 0, doubted: 0 };
      account[column]++;
      this.accounts.set(key, { ...account, latest });
    }
  }

  rewind(): void {
    for (const account of this.accounts.values()) account.guessed = 0;
  }

  /** Call it once for each new tick. It fills `events` with those that are still to be shown. */
  settle(events: Events): void {
    events.count = 0;
    for (const account of this.accounts.values()) {
      const { latest, shown } = account;
      const happened = account.confirmed + account.guessed;
      account.doubted = happened < shown ? account.doubted + 1 : 0;
      if (happened > shown) events.add(latest.kind, latest.car, latest, latest.value);
      if (happened > shown || account.doubted > PATIENCE) account.shown = happened;
    }
  }
}
