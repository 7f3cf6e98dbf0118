import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';

/** Call it before reading a file, so that a huge one costs nothing. */
export function checkSize(bytes: number, limit: number = LIMITS.bytes): void {
  if (bytes > limit) throw new InputError('', `larger than the limit of ${limit / 2 ** 20} MB`);
}
