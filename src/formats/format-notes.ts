import type { Contents } from './contents.ts';
import { isObject } from './schema.ts';
import { noteOnFormat } from './track-file.ts';

/** What to say of a track, or a drive's, that is read as format 1 but has fields of format 2. */
export function noteOnContents({ kind, data }: Contents): string | undefined {
  if (kind === 'track' || kind === 'draft') return noteOnFormat(data);
  if (kind !== 'drive' && kind !== 'drives') return undefined;
  const notes = [data].flat().map((drive) => isObject(drive) && noteOnFormat(drive.track));
  return notes.find(Boolean) || undefined;
}
