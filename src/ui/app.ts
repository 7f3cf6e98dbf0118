import type { Signal } from '@preact/signals-core';
import type { Game } from '../play/game.ts';
import type { Settings } from '../storage/settings.ts';
import type { CameraKind } from '../view/stage.ts';
import type { Notices } from './notices.ts';

/** What every part of the page can reach. */
export interface App {
  game: Game;
  camera: Signal<CameraKind>;
  settings: Settings;
  notices: Notices;
}

export function swapCamera({ camera }: App): void {
  camera.value = camera.value === 'chase' ? 'top' : 'chase';
}
