// Code that is not needed for driving, and so is fetched only when it is first used.

/** Replays, links, files and the list of records. */
export function library(): Promise<typeof import('./library/index.ts')> {
  return import('./library/index.ts');
}
