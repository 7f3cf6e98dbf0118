// A shared drive may say which of its laps it is about. Readers that do not know the field ignore it.

import type { DriveJson } from './drive-file.ts';
import { isObject } from './schema.ts';

/** Laps count from 0 here, and from 1 in the file. */
export function withFeaturedLap(json: DriveJson, lap: number | undefined): DriveJson {
  return lap === undefined ? json : { ...json, featuredLap: lap + 1 };
}

export function featuredLapOf(data: unknown): number | undefined {
  return isObject(data) && typeof data.featuredLap === 'number' ? data.featuredLap - 1 : undefined;
}
