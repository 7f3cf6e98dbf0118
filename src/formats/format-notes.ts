import type { Contents } from './contents.ts';
import { isObject } from './schema.ts';

/** What a file of format 1 holds that would count in format 2, if anything. */
export function noteOnFormat(data: unknown): string | undefined {
  if (!isObject(data) || data.format === 2) return undefined;
  const rects = [data.checkpoints, data.walls, data.surfaces].flat();
  const unused = [
    data.roads !== undefined && '"roads"',
    rects.some((rect) => isObject(rect) && rect.angle) && '"angle"',
  ].filter(Boolean);
  if (unused.length === 0) return undefined;
  return `${unused.join(' and ')} ${unused.length > 1 ? 'count' : 'counts'} only in a track with "format": 2`;
}

/** What to say of a track, or a drive's, that is read as format 1 but has fields of format 2. */
export function noteOnContents({ kind, data }: Contents): string | undefined {
  if (kind === 'track' || kind === 'draft') return noteOnFormat(data);
  if (kind !== 'drive' && kind !== 'drives') return undefined;
  const notes = [data].flat().map((drive) => isObject(drive) && noteOnFormat(drive.track));
  return notes.find(Boolean) || undefined;
}
