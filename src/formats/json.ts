import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** Call it before reading a file, so that a huge one costs nothing. */
export function checkSize(bytes: number, limit: number = LIMITS.bytes): void {
  if (bytes > limit) throw new Refusal('', `larger than the limit of ${limit / 2 ** 20} MB`);
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('', 'the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/[\s\p{Cc}]+/gu, ' ');
    throw new Refusal('', `not valid JSON (${cause})`);
  }
}
