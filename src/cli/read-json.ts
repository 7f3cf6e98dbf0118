import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { checkSize, parseJson } from '../formats/json.ts';
import { LIMITS } from '../formats/limits.ts';
import { causeOf } from './system-error.ts';

/** Hands a file's text to `use`. Whatever goes wrong in either is reported under its path. */
export async function readText<T>(path: string, use: (text: string) => T): Promise<T> {
  try {
    checkSize((await stat(path)).size);
    // A pipe has no size to ask for, so reading also stops one byte past the limit.
    const bytes = await buffer(createReadStream(path, { end: LIMITS.bytes }));
    checkSize(bytes.length);
    return use(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

export function readJson<T>(path: string, use: (data: unknown) => T): Promise<T> {
  return readText(path, (text) => use(parseJson(text)));
}
