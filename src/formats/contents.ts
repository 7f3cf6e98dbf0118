// The one way in for a file or a link, on the page and on the command line.

import { checkKind, type FileKind, isImported, type Wanted } from './file-kinds.ts';
import { checkSize } from './file-size.ts';
import { HEAD, isChat, kindOfHead, kindOfJson, kindOfText } from './identify.ts';
import { parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { parseLink } from './link.ts';
import { holdsChallenge } from './link-text.ts';
import { isObject, shorten } from './schema.ts';
import { decodeLoosely, decodeText } from './text.ts';

export interface Contents<Kind extends FileKind = FileKind> {
  kind: Kind;
  /** For its kind's reader: the text of a Tiled map, an outline or a chat, and the parsed JSON of anything else. */
  data: unknown;
}

/** Refuses a file that is not wanted, with what it looks like and what opens it. */
export async function contentsOfFile<Kind extends FileKind>(
  file: Blob,
  wanted: Wanted<Kind>,
): Promise<Contents<Kind>> {
  const likely = kindOfHead(await bytesOf(file.slice(0, HEAD)));
  // A small backup is known for sure once read, and unknown bytes say less than their size does.
  const isTelling = file.size > LIMITS.bytes ? likely !== 'binary' : likely !== 'backup';
  if (likely && isTelling) checkKind(likely, wanted);
  checkSize(file.size, limitOf(likely));
  const bytes = await bytesOf(file);
  const chat = file.size > LIMITS.bytes ? '' : decodeLoosely(bytes);
  if (isChat(chat)) return contentsOfLink(chat, wanted);
  const text = decodeText(bytes);
  const form = kindOfText(text);
  if (form === 'link') return contentsOfLink(text, wanted);
  const data = form === 'json' ? parseJson(text) : undefined;
  const kind = form === 'json' ? kindOfJson(data) : form;
  checkSize(file.size, limitOf(kind));
  checkKind(kind, wanted, kind === 'json' ? keysOf(data) : '');
  return { kind: kind as Kind, data: isImported(kind) ? text : data };
}

export function contentsOfLink<Kind extends FileKind>(
  text: string,
  wanted: Wanted<Kind>,
): Contents<Kind> {
  checkSize(text.length);
  const { kind, data } = holdsChallenge(text) ? { kind: 'challenge', data: text } : parseLink(text);
  checkKind(kind as Kind, wanted, kind === 'challenge' ? '' : ' link');
  return { kind: kind as Kind, data };
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

function limitOf(kind: FileKind | undefined): number {
  return kind === 'backup' ? LIMITS.backupBytes : LIMITS.bytes;
}

function keysOf(data: unknown): string {
  return isObject(data) ? ` (${shorten(Object.keys(data).join(', '))})` : '';
}
