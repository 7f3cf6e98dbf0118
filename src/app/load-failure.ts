/** Browsers tell a failed fetch from a module's own error only by their wording. */
const NOT_FETCHED = [
  /^Failed to fetch dynamically imported module/, // Chromium
  /^error loading dynamically imported module/, // Firefox
  /^Importing a module script failed/, // WebKit
  /^Unable to preload CSS/, // Vite
];

/** What to tell the player when on-demand code does not load. */
export function describeLoadFailure(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return NOT_FETCHED.some((wording) => wording.test(cause))
    ? 'Part of the game could not be fetched. Check the connection, then reload.'
    : `Part of the game failed to start: ${cause}`;
}
