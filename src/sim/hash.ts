import { scramble } from './random.ts';

const bits = new DataView(new ArrayBuffer(8));

/**
 * Sixteen hex digits for any plain data. Key order does not matter, and a field that is zero, false
 * or missing is left out, so state that a new feature adds but does not use leaves old hashes alone.
 */
export function hashOf(data: unknown): string {
  let high = 1;
  let low = 2;
  const addWord = (word: number): void => {
    high = scramble(high + word) ^ low;
    low = scramble(low ^ word ^ 0x9e3779b9) + 1;
  };
  const add = (value: unknown): void => {
    if (typeof value === 'string') {
      addWord(value.length);
      for (let i = 0; i < value.length; i++) addWord(value.charCodeAt(i));
    } else if (Array.isArray(value)) {
      addWord(value.length);
      for (const item of value) add(item);
    } else if (typeof value === 'object' && value !== null) {
      const fields = Object.entries(value).filter(([, field]) => field);
      add(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
    } else {
      // Adding 0 turns −0 into 0.
      bits.setFloat64(0, Number(value) + 0);
      addWord(bits.getInt32(0));
      addWord(bits.getInt32(4));
    }
  };
  add(data);
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
