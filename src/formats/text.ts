import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from './input-error.ts';

/** UTF-8, or what a byte order mark says. */
function encodingOf(bytes: Uint8Array): string {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** For text in which only the links count. They are ASCII, so bytes that make no sense cost nothing. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** No other encoding is guessed at, since a wrong guess would garble names without a word. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const cause =
      encoding === 'utf-8'
        ? 'its encoding may be Windows-1252 (“ANSI”) or the like'
        : 'it is cut off or damaged';
    throw new InputError(
      '',
      `not valid ${encoding.toUpperCase()} text: ${cause}; save it as UTF-8`,
    );
  }
}
