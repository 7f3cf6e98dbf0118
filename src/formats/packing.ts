import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { checkSize } from './file-size.ts';
import { InputError } from './input-error.ts';

/** Deflate expands a thousandfold at most, so a bomb is stopped within a megabyte of the limit. */
const SLICE = 1024;

/** Deflated and in base64url, so that it fits in JSON and in an address alike. */
export function pack(bytes: Uint8Array, dictionary?: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9, dictionary }), true));
  const text = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // Markdown eats a link's last `_`. This adds a zero byte, which inflating never reaches.
  return /[_-]$/.test(text) ? `${text}AA` : text;
}

export function unpack(text: string, dictionary?: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate({ dictionary }, (chunk) => {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  });
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at === 0 || at < packed.length; at += SLICE) {
      inflate.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('', 'the packed data is cut off or damaged');
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return bytes;
}
