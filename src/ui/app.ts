import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { Pad } from '../input/pad.ts';
import type { Game } from '../play/game.ts';
import type { Settings } from '../storage/settings.ts';
import type { CameraKind } from '../view/stage.ts';
import type { Notices } from './notices.ts';
import type { Presentation } from './presentation.ts';

/** What every part of the page can reach. */
export interface App {
  game: Game;
  /** Of the mode on the screen; undefined while it is being fetched. */
  presentation: ReadonlySignal<Presentation | undefined>;
  /** One for each player that there can be. */
  pads: readonly Pad[];
  camera: Signal<CameraKind>;
  settings: Settings;
  notices: Notices;
}

export function swapCamera({ camera }: App): void {
  camera.value = camera.value === 'chase' ? 'top' : 'chase';
}
