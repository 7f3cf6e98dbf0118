/** A generator is one 32-bit counter, so it is copied and hashed with the state that holds it. */
export interface Generator {
  random: number;
}

/** Spreads every bit of a 32-bit word over the whole word (MurmurHash3's constants). */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

export function createGenerator(seed: number): Generator {
  return { random: scramble(seed) };
}

/** Uniform from 0 up to, but without, 1. */
export function random(generator: Generator): number {
  generator.random = (generator.random + 0x9e3779b9) | 0;
  return (scramble(generator.random) >>> 0) / 0x100000000;
}

export function randomBetween(generator: Generator, min: number, max: number): number {
  return min + (max - min) * random(generator);
}

export function pick<Item>(generator: Generator, items: readonly Item[]): Item {
  return items[Math.floor(random(generator) * items.length)];
}
