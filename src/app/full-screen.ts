import { signal } from '@preact/signals-core';
import type { Parts } from './app.ts';

export const isFullScreen = signal(false);
document.addEventListener('fullscreenchange', () => {
  isFullScreen.value = document.fullscreenElement !== null;
});

/** An iPhone has no full screen, and no browser grants it to a gamepad. */
export async function toggleFullScreen({ notices }: Parts<'notices'>): Promise<void> {
  try {
    await (isFullScreen.value
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  } catch {
    notices.flash('The browser refused full screen. It needs a key, a click or a tap.');
  }
}
