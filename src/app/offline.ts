// A new release waits until every page of the old one has closed, or until the only one asks for it.
// So an update never interrupts a race, and an open page can always fetch its on-demand code.

import { effect } from '@preact/signals-core';
import type { Parts } from './app.ts';

/** Every open page holds this lock, so that they can be counted. */
const OPEN_PAGES = 'slipline.pages';
/** Milliseconds before the rest of the game is fetched, so that it does not slow the start. */
const DELAY_MS = 1000;

async function update({ notices }: Parts<'notices'>, waiting: ServiceWorker): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === OPEN_PAGES).length > 1) {
    notices.warn('Close Slipline’s other tabs first.');
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

function offerBetweenDrives(app: Parts<'race' | 'notices'>, waiting: ServiceWorker): void {
  effect(() => {
    // The address names a room for as long as the page is in it.
    if (app.race.fixture.value?.address.room) return;
    const phase = app.race.session.value.phase.value;
    if (phase !== 'waiting' && phase !== 'decided') return;
    app.notices.warnOnce('A new version of Slipline is ready.', {
      label: 'Reload',
      act: () => update(app, waiting),
    });
  });
}

async function register(app: Parts<'race' | 'notices'>): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const look = (): void => {
    if (registration.waiting && registration.active) offerBetweenDrives(app, registration.waiting);
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
}

/** The release that the site has now, once it is fetched; none if the page has it or cannot reach it. */
async function fetchRelease(): Promise<ServiceWorker | null | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const installing = registration?.installing;
  // Its next state is either installed or failed.
  if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  return registration?.active && registration.waiting;
}

/** Reloads into the site's latest release. A plain reload would bring back the one that is kept. */
export async function reloadLatest(app: Parts<'notices'>): Promise<void> {
  const waiting = await fetchRelease().catch(() => undefined);
  if (waiting) await update(app, waiting);
  else location.reload();
}

/** Keeps the whole game in the browser after one visit. Where that is not allowed, it plays online as before. */
export function keepOffline(app: Parts<'race' | 'notices'>): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  navigator.locks
    .request(OPEN_PAGES, { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
  setTimeout(() => register(app).catch(() => {}), DELAY_MS);
}
