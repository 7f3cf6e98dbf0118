import { effect } from '@preact/signals-core';
import { BUILT_IN_TRACKS } from '../formats/built-in-tracks.ts';
import { jobOf, keyMapsFor, type Shortcut } from '../input/bindings.ts';
import { releaseFocus, returnFocusAfterUse } from '../input/focus.ts';
import { listenToKeyboard } from '../input/keyboard.ts';
import { RATES } from '../race/clock.ts';
import { PLAYS } from '../race/plays.ts';
import type { Replay } from '../race/replay.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import { FIXED_KEYS } from '../ui/hud/hints.ts';
import type { App } from './app.ts';
import { savePicture, swapCamera, swapSetups, unlessLive } from './commands.ts';
import { openChooser } from './entries.ts';
import { toggleFullScreen } from './full-screen.ts';
import { editing, ownTracks } from './on-demand.ts';

/** By the name of a shortcut that can be rebound, or by the code of a fixed key. */
type Shortcuts = Record<string, (() => void) | undefined>;

/** The shortcuts that leave a race as it is. */
const HARMLESS = ['pause', 'Escape', 'camera', 'mute', FIXED_KEYS.fullScreen, FIXED_KEYS.panel];

function replayShortcuts(replay: Replay, app: App): Shortcuts {
  const seekBy = (ticks: number) => () => replay.seek(replay.world.state.tick + ticks);
  const carBy = (step: number) => () => {
    replay.car.value = (replay.car.value + step + replay.names.length) % replay.names.length;
  };
  return {
    Space: () => replay.togglePlaying(),
    ArrowLeft: seekBy(-TICKS_PER_SECOND),
    ArrowRight: seekBy(TICKS_PER_SECOND),
    ArrowUp: carBy(-1),
    ArrowDown: carBy(1),
    slow: () => replay.stepBy(-1),
    step: () => replay.stepBy(1),
    KeyS: () => savePicture(app),
    Escape: () => app.screens.back(),
  };
}

/** A result's first button, even if a click on the picture has taken the focus from it. */
function leadOn(): void {
  document.querySelector<HTMLElement>('.results:not([inert]) .actions > .primary')?.click();
}

/** Only for a game that is played on tracks. */
function trackShortcuts(app: App): Shortcuts {
  // The first lap's time trial was not the player's choice, so it does not come along.
  const builtIns = BUILT_IN_TRACKS.slice(0, 3).map(
    ({ track }) =>
      () =>
        app.race.choose(app.isFirstLap.value ? { track, play: PLAYS.free } : { track }),
  );
  const own = Array.from(
    { length: 6 },
    (_, place) => async () => (await ownTracks()).driveOwnTrack(app, place),
  );
  return {
    edit: async () => (await editing()).editCurrent(app),
    ...Object.fromEntries([...builtIns, ...own].map((drive, at) => [`Digit${at + 1}`, drive])),
  };
}

function commonShortcuts(app: App): Shortcuts & Record<Exclude<Shortcut, 'edit'>, () => void> {
  const { race, screens, notices, settings } = app;
  return {
    restart: () => race.restart(),
    pause: () => screens.togglePause(),
    Escape: () => screens.togglePause(),
    camera: () => swapCamera(app),
    swap: () => swapSetups(app),
    undo: () => app.history.undo(),
    step: () => screens.stepOnce(),
    [FIXED_KEYS.chooser]: () => race.leaveFor(() => openChooser(app)),
    [FIXED_KEYS.fullScreen]: () => toggleFullScreen(app),
    [FIXED_KEYS.panel]() {
      app.isPanelOpen.value = !app.isPanelOpen.value;
    },
    mute() {
      settings.muted.value = !settings.muted.value;
      notices.flash(settings.muted.value ? 'Sound off' : 'Sound on');
    },
    slow() {
      race.rate.value = RATES[(RATES.indexOf(race.rate.value) + 1) % RATES.length];
      notices.flash(`Game speed ${race.rate.value}×`);
    },
  };
}

/** Connects the keyboard to whatever has the keys, and holds the race when the player looks away. */
export function connectKeys(app: App): void {
  const { race, screens, devices, settings } = app;
  const pads = devices.seats.map(({ pad }) => pad);
  const [common, onTracks] = [commonShortcuts(app), trackShortcuts(app)];
  listenToKeyboard({
    pads,
    // Dialogs, the menu and the editor listen for themselves.
    isListening: () => ['car', 'replay'].includes(screens.keysGoTo.value),
    keyMaps: () =>
      screens.replay.value
        ? []
        : keyMapsFor(settings.keys.value, devices.keySets.value, app.presentation.value?.extraKeys),
    shortcut(code) {
      const job = jobOf(settings.keys.value, code) ?? code;
      const replay = screens.replay.value;
      const inReplay = replay && replayShortcuts(replay, app);
      const act = common[job] ?? (race.mode.value.lapsAnyTrack ? onTracks[job] : undefined);
      return (
        (code === 'Enter' && screens.name.value === 'result' ? leadOn : undefined) ??
        inReplay?.[code] ??
        inReplay?.[job] ??
        (!act || HARMLESS.includes(job) ? act : () => unlessLive(app, act))
      );
    },
    repeats: (code) => code === settings.keys.value.step,
    onUse() {
      devices.inUse.value = 'keyboard';
    },
    onDrivingKey() {
      const screen = screens.current.value;
      if (screen.name === 'pause' && screen.reason === 'away') screens.resume();
      if (screens.name.value === 'race') releaseFocus();
    },
  });
  returnFocusAfterUse();

  const onLeaving = (): void => {
    // The release of a held key would go to another window.
    for (const pad of pads) pad.clear();
    screens.hold();
  };
  addEventListener('blur', onLeaving);
  document.addEventListener('visibilitychange', () => document.hidden && onLeaving());
  // A key that is still held counts, but a tap made on another screen does not.
  effect(() => {
    race.session.value;
    screens.name.value;
    for (const pad of pads) pad.forgetPresses();
  });
  // A browser gives the focus back to the button that opened a dialog or the menu.
  let hadLayer = false;
  screens.keysGoTo.subscribe((owner) => {
    const hasLayer = owner === 'dialog' || owner === 'menu';
    if (hadLayer && !hasLayer && devices.inUse.value !== 'gamepad')
      setTimeout(() => document.activeElement?.closest('#bar, #bench') && releaseFocus());
    hadLayer = hasLayer;
  });
}
