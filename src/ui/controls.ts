import type { Signal } from '@preact/signals-core';
import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import { SOLO_KEYS } from '../input/bindings.ts';
import { returnFocusAfterPointerUse } from '../input/focus.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import type { Pad } from '../input/pad.ts';
import type { Game } from '../play/game.ts';
import type { CameraKind } from '../view/stage.ts';

/** Connects the keyboard to the game, and pauses it when the player looks away. */
export function connectControls(
  game: Game,
  pads: readonly Pad[],
  camera: Signal<CameraKind>,
): void {
  const shortcuts: Record<string, () => void> = {
    KeyR: () => game.restart(),
    KeyP: () => game.togglePause(),
    Escape: () => game.togglePause(),
    KeyC: () => {
      camera.value = camera.value === 'chase' ? 'top' : 'chase';
    },
  };
  BUILT_IN_TRACKS.slice(0, 3).forEach(({ track }, index) => {
    shortcuts[`Digit${index + 1}`] = () => game.chooseTrack(track);
  });
  listenToKeyboard({
    pads,
    keyMaps: () => [SOLO_KEYS],
    shortcut: (code) => shortcuts[code],
    onDrivingKey() {
      if (game.pause.value === 'away') game.resume();
    },
  });
  returnFocusAfterPointerUse();

  const onLeaving = (): void => {
    // The release of a held key would go to another window.
    for (const pad of pads) pad.clear();
    if (!game.session.value.isWaiting) game.pause.value ??= 'away';
  };
  addEventListener('blur', onLeaving);
  document.addEventListener('visibilitychange', () => document.hidden && onLeaving());
  game.pause.subscribe((pause) => {
    for (const pad of pads) {
      if (pause) pad.clear();
      else pad.forgetPresses();
    }
  });
}
