// What keys, buttons and gamepads all do.

import { required } from '../ui/kit/dom.ts';
import type { Parts } from './app.ts';

export function swapCamera({ settings: { camera } }: Parts<'settings'>): void {
  camera.value = camera.value === 'chase' ? 'top' : 'chase';
}

export function swapSetups({ history, notices }: Parts<'history' | 'notices'>): void {
  const slot = history.swap();
  notices.flash(
    slot ? `Setup ${slot} is on the car.` : 'Leave the borrowed setup to swap your own.',
  );
}

export function pickFile(): void {
  required('#file').click();
}
