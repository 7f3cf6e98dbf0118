// What keys, buttons and gamepads all do.

import { required } from '../ui/kit/dom.ts';
import type { Parts } from './app.ts';

export function swapCamera({ settings: { camera }, screens }: Parts<'settings' | 'screens'>): void {
  const replay = screens.replay.value;
  if (replay?.camera.value) replay.nextCamera();
  else camera.value = camera.value === 'chase' ? 'top' : 'chase';
}

/** A race that cannot be paused turns `act` down, so that one stray press costs nothing. */
export function unlessLive({ race, notices }: Parts<'race' | 'notices'>, act: () => void): void {
  if (race.session.value.canPause) act();
  else notices.flash('That is switched off in an online race.');
}

export function swapSetups({
  race,
  history,
  notices,
}: Parts<'race' | 'history' | 'notices'>): void {
  const slot = history.swap();
  const refusal = race.fixture.value
    ? 'Setups cannot be swapped under these rules.'
    : 'Leave the borrowed setup to swap your own.';
  notices.flash(slot ? `Setup ${slot} is on the car.` : refusal);
}

export async function savePicture({
  frameHooks,
  screens,
}: Parts<'frameHooks' | 'screens'>): Promise<void> {
  (await import('../ui/replay/picture.ts')).savePicture(frameHooks, screens.showing.value);
}

export function pickFile(): void {
  required('#file').click();
}
