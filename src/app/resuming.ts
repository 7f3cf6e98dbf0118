// A bare address opens where the player left off.

import { effect } from '@preact/signals-core';
import { isCustom } from '../formats/built-in-tracks.ts';
import { readPlace, writePlace } from '../storage/place.ts';
import { recordTable } from '../storage/record-store.ts';
import { fieldsOf, isBare, roomInAddress } from './address.ts';
import type { App, Parts } from './app.ts';
import { drives } from './on-demand.ts';

/** Call it before the address is read. */
export function resumePlace(): void {
  const place = isBare() && readPlace();
  if (place) history.replaceState(null, '', `?${place}`);
}

/** Merely opening an address changes nothing: a place counts once it is chosen or driven. */
export function keepPlace(app: Parts<'race' | 'ownTracks' | 'isFirstLap'>): void {
  const { race, isFirstLap } = app;
  const opened = race.selection.value;
  effect(() => {
    const isDriven = race.session.value.phase.value === 'driving';
    if (!isDriven && race.selection.value === opened) return;
    const fields = fieldsOf(app);
    // A room will have closed by the next visit.
    if (fields.room || roomInAddress() !== undefined) return;
    // A track from a link or a file has no address to come back to.
    if (!race.fixture.value && !fields.own && isCustom(race.track.value)) return;
    const given = Object.entries(fields).filter(([, value]) => value);
    writePlace(isFirstLap.value ? '' : String(new URLSearchParams(given)));
  });
}

/** Someone whose records are older than the first lap must not think that they are gone. */
export async function welcomeBack(app: App): Promise<void> {
  if (!app.isFirstLap.value || readPlace() !== null) return;
  if (await recordTable.table.isEmpty().catch(() => true)) return;
  app.notices.offer('Welcome back. Your records are all here, and key 1 is still Circuit.', {
    label: 'See them',
    act: async () => (await drives()).openRecords(app),
  });
}
