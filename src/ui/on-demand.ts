// Code that is not needed for driving, and so is fetched only when it is first used.

/** Replays, links, files and the list of records. */
export function library(): Promise<typeof import('./library/index.ts')> {
  return import('./library/index.ts');
}

/** The list of tracks, the user's own, and the editor. */
export function tracks(): Promise<typeof import('./tracks/index.ts')> {
  return import('./tracks/index.ts');
}
