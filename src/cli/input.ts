import { createReadStream, existsSync } from 'node:fs';
import { blob } from 'node:stream/consumers';
import { type Contents, contentsOfFile, contentsOfLink } from '../formats/contents.ts';
import { checkKind, type FileKind, type Wanted } from '../formats/file-kinds.ts';
import { checkSize } from '../formats/file-size.ts';
import { noteOnContents } from '../formats/format-notes.ts';
import { HEAD, kindOfHead } from '../formats/identify.ts';
import { LIMITS } from '../formats/limits.ts';
import { isLink } from '../formats/link-text.ts';
import { decodeLoosely } from '../formats/text.ts';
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

/** A text that may hold links: a file, standard input for `-`, or a link itself. */
export async function readText(argument: string): Promise<string> {
  if (isLink(argument) && !existsSync(argument)) return argument;
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of argument === '-' ? process.stdin : createReadStream(argument)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    const bytes = Buffer.concat(chunks);
    const kind = kindOfHead(bytes.subarray(0, HEAD));
    if (kind && kind !== 'backup') checkKind(kind, { name: 'text', kinds: [] });
    return decodeLoosely(bytes);
  } catch (error) {
    throw new Error(`${argument}: ${causeOf(error)}`, { cause: error });
  }
}
