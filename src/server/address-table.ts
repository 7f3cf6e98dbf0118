import { Allowance } from './allowance.ts';
import { SERVER_LIMITS } from './limits.ts';

interface Allowances {
  arrivals: Allowance;
  wrongCodes: Allowance;
}

/** What each client address has lately used up. */
export class AddressTable {
  private readonly entries = new Map<string, Allowances>();

  get size(): number {
    return this.entries.size;
  }

  of(address: string): Allowances {
    const { entries } = this;
    const entry = entries.get(address) ?? {
      arrivals: new Allowance(SERVER_LIMITS.arrivals),
      wrongCodes: new Allowance(SERVER_LIMITS.wrongCodes),
    };
    // A map keeps its order, so the first is the one unseen for longest.
    entries.delete(address);
    entries.set(address, entry);
    if (entries.size > SERVER_LIMITS.addresses)
      entries.delete(entries.keys().next().value as string);
    return entry;
  }

  /** Forgets those that owe nothing. */
  sweep(now: number): void {
    for (const [address, { arrivals, wrongCodes }] of this.entries)
      if (arrivals.isWhole(now) && wrongCodes.isWhole(now)) this.entries.delete(address);
  }
}
