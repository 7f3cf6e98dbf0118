import { LIMITS } from '../formats/limits.ts';

/** Gives out names that are not in use: each as it is wanted, or else with a number. */
export function nameGiver(inUse: Iterable<string>): (wanted: string) => string {
  const taken = new Set(inUse);
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    let number = lastNumbers.get(wanted) ?? 1;
    while (taken.has(name)) name = `${wanted.slice(0, LIMITS.nameLength - 8)} ${++number}`;
    lastNumbers.set(wanted, number);
    taken.add(name);
    return name;
  };
}

/** What a name has in common with those that `nameGiver` makes from it. */
export function stemOf(name: string): string {
  return name.replace(/( \d+)+$/, '').slice(0, LIMITS.nameLength - 8);
}
