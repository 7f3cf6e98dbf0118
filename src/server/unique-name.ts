import { LIMITS } from '../formats/limits.ts';
import { nameKey, tidy } from '../formats/player-name.ts';

/** With a number after it, if it could be taken for one of the others. */
export function uniqueName(wanted: string, others: readonly string[]): string {
  const taken = new Set(others.map(nameKey));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) {
    const suffix = ` ${number}`;
    name = tidy(wanted.slice(0, LIMITS.playerNameLength - suffix.length) + suffix);
  }
  return name;
}
