// Browsers may clear a site's data when space is short, and Safari does after a week without a visit.

const LAST_ASKED = 'slipline.persistence.asked';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** False over plain http, which has no such promise to give. */
export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted()) ?? false;
}

/** Asks the browser to keep the store, at most once a week. True if it was asked and refused. */
export async function isPersistenceRefused(): Promise<boolean> {
  if (Math.abs(Date.now() - Number(localStorage.getItem(LAST_ASKED))) < WEEK_MS) return false;
  localStorage.setItem(LAST_ASKED, String(Date.now()));
  return !(await navigator.storage?.persist());
}
