// Code that is not needed for driving, and so is fetched only when it is first used.

/** Replays, links, files and the list of records. */
export function library(): Promise<typeof import('./drives.ts')> {
  return import('./drives.ts');
}

/** The user's own tracks, to drive. */
export function ownTracks(): Promise<typeof import('./own-tracks.ts')> {
  return import('./own-tracks.ts');
}

/** The list of tracks, and the editor. */
export function tracks(): Promise<typeof import('./tracks.ts')> {
  return import('./tracks.ts');
}
