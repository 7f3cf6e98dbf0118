import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import { jobOf, keyMapsFor, type Shortcut } from '../input/bindings.ts';
import { deviceInUse, keyBindings, muted } from '../input/devices.ts';
import { returnFocusAfterPointerUse } from '../input/focus.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { RATES } from '../race/clock.ts';
import type { Replay } from '../race/replay.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { type App, swapCamera, swapSetups } from './app.ts';
import { connectDevices } from './devices.ts';
import { ownTracks, tracks } from './on-demand.ts';

/** By the name of a shortcut that can be rebound, or by the code of a fixed key. */
type Shortcuts = Record<string, () => void>;

function replayShortcuts({ game }: App, replay: Replay): Shortcuts {
  const seekBy = (ticks: number) => () => replay.seek(replay.world.state.tick + ticks);
  const carBy = (step: number) => () => {
    replay.car.value = (replay.car.value + step + replay.names.length) % replay.names.length;
  };
  return {
    Space: () => replay.togglePlaying(),
    pause: () => replay.togglePlaying(),
    ArrowLeft: seekBy(-TICKS_PER_SECOND),
    ArrowRight: seekBy(TICKS_PER_SECOND),
    ArrowUp: carBy(-1),
    ArrowDown: carBy(1),
    slow: () => replay.stepBy(-1),
    step: () => replay.stepBy(1),
    Escape: () => {
      game.replay.value = undefined;
    },
  };
}

/** Connects the keyboard and the other devices to the game, and pauses it when the player looks away. */
export function connectControls(app: App): void {
  const { game, pads } = app;
  const keys = keyBindings(app);
  const shortcuts: Shortcuts & Record<Shortcut, () => void> = {
    restart: () => game.restart(),
    pause: () => game.togglePause(),
    Escape: () => game.togglePause(),
    camera: () => swapCamera(app),
    edit: async () => (await tracks()).editCurrent(app),
    swap: () => swapSetups(app),
    undo: () => app.setups.undo(),
    step: () => game.stepOnce(),
    mute: () => {
      const isMuted = muted(app);
      isMuted.value = !isMuted.value;
      app.notices.flash(isMuted.value ? 'Sound off' : 'Sound on');
    },
    slow: () => {
      game.rate.value = RATES[(RATES.indexOf(game.rate.value) + 1) % RATES.length];
      app.notices.flash(`Game speed ${game.rate.value}×`);
    },
  };
  BUILT_IN_TRACKS.slice(0, 3).forEach(({ track }, index) => {
    shortcuts[`Digit${index + 1}`] = () => game.choose({ track });
  });
  for (let place = 0; place < 6; place++) {
    shortcuts[`Digit${place + 4}`] = async () => (await ownTracks()).driveOwnTrack(app, place);
  }
  listenToKeyboard({
    pads,
    isListening: () => !app.editing.value,
    keyMaps: () =>
      game.replay.value
        ? []
        : keyMapsFor(keys.value, game.choice.value.players, app.presentation.value?.extraKeys),
    shortcut(code) {
      const job = jobOf(keys.value, code) ?? code;
      const inReplay = game.replay.value && replayShortcuts(app, game.replay.value);
      return inReplay?.[code] ?? inReplay?.[job] ?? shortcuts[job];
    },
    repeats: (code) => code === keys.value.step,
    onUse() {
      deviceInUse.value = 'keyboard';
    },
    onDrivingKey() {
      if (game.pause.value === 'away') game.resume();
    },
  });
  returnFocusAfterPointerUse();
  connectDevices(app);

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
