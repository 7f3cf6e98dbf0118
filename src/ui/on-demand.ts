// Code that is not needed for driving, and so is fetched only when it is first used.

/** Replays, links, files and the list of records. */
export function library(): Promise<typeof import('./library/index.ts')> {
  return import('./library/index.ts');
}

/** The user's own tracks, to drive. */
export function ownTracks(): Promise<typeof import('./tracks/own-tracks.ts')> {
  return import('./tracks/own-tracks.ts');
}

/** The list of tracks, and the editor. */
export function tracks(): Promise<typeof import('./tracks/index.ts')> {
  return import('./tracks/index.ts');
}
