import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import { keyMapsFor } from '../input/bindings.ts';
import { returnFocusAfterPointerUse } from '../input/focus.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { RATES } from '../play/clock.ts';
import type { Replay } from '../play/replay.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { type App, swapCamera, swapSetups } from './app.ts';
import { tracks } from './on-demand.ts';

type Shortcuts = Record<string, () => void>;

function replayShortcuts({ game }: App, replay: Replay): Shortcuts {
  const seekBy = (ticks: number) => () => replay.seek(replay.world.state.tick + ticks);
  const carBy = (step: number) => () => {
    replay.car.value = (replay.car.value + step + replay.names.length) % replay.names.length;
  };
  return {
    Space: () => replay.togglePlaying(),
    KeyP: () => replay.togglePlaying(),
    ArrowLeft: seekBy(-TICKS_PER_SECOND),
    ArrowRight: seekBy(TICKS_PER_SECOND),
    ArrowUp: carBy(-1),
    ArrowDown: carBy(1),
    Comma: () => replay.stepBy(-1),
    Period: () => replay.stepBy(1),
    Escape: () => {
      game.replay.value = undefined;
    },
  };
}

/** Connects the keyboard to the game, and pauses it when the player looks away. */
export function connectControls(app: App): void {
  const { game, pads } = app;
  const shortcuts: Shortcuts = {
    KeyR: () => game.restart(),
    KeyP: () => game.togglePause(),
    Escape: () => game.togglePause(),
    KeyC: () => swapCamera(app),
    KeyT: async () => (await tracks()).editCurrent(app),
    KeyX: () => swapSetups(app),
    KeyU: () => app.setups.undo(),
    Period: () => game.stepOnce(),
    Comma: () => {
      game.rate.value = RATES[(RATES.indexOf(game.rate.value) + 1) % RATES.length];
      app.notices.flash(`Game speed ${game.rate.value}×`);
    },
  };
  BUILT_IN_TRACKS.slice(0, 3).forEach(({ track }, index) => {
    shortcuts[`Digit${index + 1}`] = () => game.choose({ track });
  });
  for (let place = 0; place < 6; place++) {
    shortcuts[`Digit${place + 4}`] = async () => (await tracks()).driveOwnTrack(app, place);
  }
  listenToKeyboard({
    pads,
    isListening: () => !app.editing.value,
    keyMaps: () =>
      game.replay.value
        ? []
        : keyMapsFor(game.choice.value.players, app.presentation.value?.extraKeys),
    shortcut: (code) =>
      (game.replay.value && replayShortcuts(app, game.replay.value)[code]) ?? shortcuts[code],
    onDrivingKey() {
      if (game.pause.value === 'away') game.resume();
    },
  });
  returnFocusAfterPointerUse();

  const onLeaving = (): void => {
    // The release of a held key would go to another window.
    for (const pad of pads) pad.clear();
    game.holdOn();
  };
  addEventListener('blur', onLeaving);
  document.addEventListener('visibilitychange', () => document.hidden && onLeaving());
  game.session.subscribe(() => {
    for (const pad of pads) pad.forgetPresses();
  });
  game.pause.subscribe((pause) => {
    for (const pad of pads) {
      if (pause) pad.clear();
      else pad.forgetPresses();
    }
  });
}
