import './gamepads.css';
import { effect } from '@preact/signals-core';
import { GamepadReader, PRESSED } from '../input/gamepad.ts';
import { InputFinder } from '../input/input-finder.ts';
import type { Pad } from '../input/pad.ts';
import { portFor, type Socket } from '../input/ports.ts';
import type { Parts } from './app.ts';
import { swapCamera, unlessLive } from './commands.ts';
import { Menus } from './gamepad-menus.ts';

export type GamepadParts = Parts<
  | 'race'
  | 'screens'
  | 'devices'
  | 'settings'
  | 'dialogs'
  | 'notices'
  | 'frameHooks'
  | 'presentation'
>;

/** Where one gamepad is read. It keeps its number and its bindings, whichever seat it drives. */
interface Port extends Socket {
  reader?: GamepadReader;
  finder?: InputFinder;
  /** The button that closed a menu may also be a pedal, and must not start the clock. */
  isLeavingMenu?: boolean;
}

/** Numbers gamepads as they come and go. Returns the function that reads them, once a frame. */
export function connectGamepads(app: GamepadParts): (now: number) => void {
  const { race, screens, devices, notices } = app;
  const { wantedInput } = devices;
  const pads = devices.seats.map(({ pad }) => pad);
  const menus = new Menus(app);
  const ports = pads.map((): Port => ({ index: -1 }));

  ports.forEach((port, at) => {
    effect(() => {
      const kind = devices.gamepads[at].value;
      port.finder = undefined;
      port.reader = undefined;
      if (!kind || wantedInput.value) return;
      const bindings = app.settings.gamepads[at][kind].value;
      port.reader = new GamepadReader(`gamepad ${at}`, bindings, kind === 'standard');
      const { reader } = port;
      // With other players, the gamepad may belong to another car.
      race.selection.value;
      devices.places.value;
      return () => {
        for (const pad of pads) reader.letGo(pad);
      };
    });
  });

  /** Someone alone may use any gamepad. Among several, one that is spare has no seat: −1. */
  const seatOf = (port: number): number => {
    const places = devices.places.value;
    return places.length === 1 ? 0 : places.findIndex(({ gamepad }) => gamepad === port);
  };
  const nameOf = (port: number): string => {
    const seat = devices.players.value > 1 && !devices.joinListener.value ? seatOf(port) : -1;
    return seat < 0 ? '' : ` It is player ${seat + 1}’s.`;
  };

  const admitNewcomers = (): void => {
    // Some browsers have no gamepads for a page that came over plain http.
    for (const gamepad of navigator.getGamepads?.() ?? []) {
      if (!gamepad || ports.some(({ index }) => index === gamepad.index)) continue;
      const at = portFor(ports, gamepad);
      if (at < 0) continue;
      const isStandard = gamepad.mapping === 'standard';
      ports[at].index = gamepad.index;
      ports[at].last = { id: gamepad.id, index: gamepad.index };
      devices.gamepads[at].value = isStandard ? 'standard' : 'other';
      devices.inUse.value = 'gamepad';
      const advice = isStandard ? '' : ' Its layout is unknown: bind it in Settings.';
      notices.tell(`Gamepad ${at + 1} connected.${nameOf(at)}${advice}`);
      // A browser shows a gamepad at its first press, which the reader takes for one already held.
      if (gamepad.buttons.some(({ value }) => value > PRESSED))
        devices.joinListener.value?.(at, 'press');
    }
  };
  admitNewcomers();
  addEventListener('gamepadconnected', admitNewcomers);
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    const at = ports.findIndex(({ index }) => index === gamepad.index);
    if (at < 0) return;
    // The others must not race on while one has no controls, so their driving keys do not end this pause.
    const isMissed = devices.players.value > 1 && devices.seats[seatOf(at)]?.gamepad.value;
    if (isMissed && screens.name.value === 'race') screens.togglePause();
    ports[at].index = -1;
    devices.gamepads[at].value = undefined;
    if (devices.inUse.value === 'gamepad' && ports.every(({ index }) => index < 0))
      devices.inUse.value = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    notices.tell(`Gamepad ${at + 1} disconnected.${nameOf(at)}`);
    admitNewcomers();
  });

  const useShortcuts = ({ inputs }: GamepadReader): void => {
    if (['editor', 'dialog'].includes(screens.keysGoTo.value)) return;
    if (inputs.restart.isFresh) unlessLive(app, () => race.restart());
    if (inputs.camera.isFresh) swapCamera(app);
    if (inputs.pause.isFresh) screens.togglePause();
  };

  const poll = (at: number, state: Gamepad, now: number): void => {
    const port = ports[at];
    if (wantedInput.value?.seat === at) {
      port.finder ??= new InputFinder(state);
      const input = port.finder.find(state);
      if (input) wantedInput.value.take(input);
      return;
    }
    const { reader } = port;
    if (!reader) return;
    const isUsed = reader.read(state);
    if (isUsed) devices.inUse.value = 'gamepad';
    const pad: Pad | undefined = pads[seatOf(at)];
    const { confirm, back } = reader.inputs;
    port.isLeavingMenu = menus.isOpen || (port.isLeavingMenu && (confirm.isDown || back.isDown));
    const presentation = app.presentation.value;
    const joinListener = devices.joinListener.value;
    if (pad && menus.isOpen) reader.letGo(pad);
    if (joinListener) {
      const gesture = reader.gesture();
      if (gesture) joinListener(at, gesture);
      return;
    }
    if (menus.isOpen) menus.steer(reader, now);
    else if (pad && presentation && !port.isLeavingMenu) reader.drive(pad, presentation.steering);
    if (isUsed) useShortcuts(reader);
  };

  return (now) => {
    if (ports.every(({ index }) => index < 0)) return;
    const states = navigator.getGamepads();
    menus.update(now);
    for (let at = 0; at < ports.length; at++) {
      const state = states[ports[at].index];
      if (state) poll(at, state, now);
    }
  };
}
