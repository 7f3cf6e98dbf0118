import { createReadStream, existsSync } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { type Contents, contentsOfFile, contentsOfLink } from '../formats/contents.ts';
import type { FileKind, Wanted } from '../formats/file-kinds.ts';
import { noteOnContents } from '../formats/format-notes.ts';
import { LIMITS } from '../formats/limits.ts';
import { isLink } from '../formats/link-text.ts';
import { printError } from './output.ts';
import { causeOf } from './system-error.ts';

/**
 * Hands what an argument names, a file or a link, to `use`. Whatever goes wrong with a file, there
 * too, is reported under its path.
 */
export async function readInput<Kind extends FileKind, T>(
  argument: string,
  wanted: Wanted<Kind>,
  use: (contents: Contents<Kind>) => T,
): Promise<T> {
  const useAndNote = (contents: Contents<Kind>): T => {
    const result = use(contents);
    const note = noteOnContents(contents);
    if (note) printError(`note: ${note}`);
    return result;
  };
  if (isLink(argument) && !existsSync(argument))
    return useAndNote(contentsOfLink(argument, wanted));
  try {
    // A pipe has no size to ask for, so reading stops one byte past the limit.
    const file = await blob(createReadStream(argument, { end: LIMITS.bytes }));
    return useAndNote(await contentsOfFile(file as Blob, wanted));
  } catch (error) {
    throw new Error(`${argument}: ${causeOf(error)}`, { cause: error });
  }
}
