import './gamepads.css';
import { effect } from '@preact/signals-core';
import { GamepadReader } from '../input/gamepad.ts';
import { InputFinder } from '../input/input-finder.ts';
import type { Parts } from './app.ts';
import { swapCamera } from './commands.ts';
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

/** A seat's gamepad. */
interface Port {
  /** In `navigator.getGamepads()`; −1 while the seat is empty. */
  index: number;
  reader?: GamepadReader;
  finder?: InputFinder;
  /** The button that closed a menu may also be a pedal, and must not start the clock. */
  isLeavingMenu?: boolean;
}

/** Seats gamepads as they come and go. Returns the function that reads them, once a frame. */
export function connectGamepads(app: GamepadParts): (now: number) => void {
  const { race, screens, devices, notices } = app;
  const { wantedInput } = devices;
  const pads = devices.seats.map(({ pad }) => pad);
  const menus = new Menus(app);
  const ports = pads.map((): Port => ({ index: -1 }));

  ports.forEach((port, player) => {
    effect(() => {
      const kind = devices.seats[player].gamepad.value;
      port.finder = undefined;
      port.reader = undefined;
      if (!kind || wantedInput.value) return;
      const bindings = app.settings.gamepads[player][kind].value;
      port.reader = new GamepadReader(`gamepad ${player}`, bindings, kind === 'standard');
      const { reader } = port;
      // With another number of players, the gamepad may belong to another car.
      race.selection.value;
      return () => {
        for (const pad of pads) reader.letGo(pad);
      };
    });
  });

  const seatNewcomers = (): void => {
    for (const gamepad of navigator.getGamepads()) {
      const player = ports.findIndex(({ index }) => index < 0);
      if (!gamepad || player < 0 || ports.some(({ index }) => index === gamepad.index)) continue;
      const isStandard = gamepad.mapping === 'standard';
      ports[player].index = gamepad.index;
      devices.seats[player].gamepad.value = isStandard ? 'standard' : 'other';
      devices.inUse.value = 'gamepad';
      const advice = isStandard ? '' : ' Its layout is unknown: bind it in Settings.';
      notices.tell(`Gamepad ${player + 1} connected.${advice}`);
    }
  };
  seatNewcomers();
  addEventListener('gamepadconnected', seatNewcomers);
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    const player = ports.findIndex(({ index }) => index === gamepad.index);
    if (player < 0) return;
    ports[player].index = -1;
    devices.seats[player].gamepad.value = undefined;
    if (devices.inUse.value === 'gamepad')
      devices.inUse.value = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    notices.tell(`Gamepad ${player + 1} disconnected.`);
    seatNewcomers();
  });

  const useShortcuts = ({ inputs }: GamepadReader): void => {
    if (['editor', 'dialog'].includes(screens.keysGoTo.value)) return;
    if (inputs.restart.isFresh) race.restart();
    if (inputs.camera.isFresh) swapCamera(app);
    if (inputs.pause.isFresh) screens.togglePause();
  };

  const poll = (player: number, state: Gamepad, now: number): void => {
    const port = ports[player];
    if (wantedInput.value?.seat === player) {
      port.finder ??= new InputFinder(state);
      const input = port.finder.find(state);
      if (input) wantedInput.value.take(input);
      return;
    }
    const { reader } = port;
    if (!reader) return;
    const isUsed = reader.read(state);
    if (isUsed) devices.inUse.value = 'gamepad';
    // Someone alone may use either gamepad.
    const pad = pads[Math.min(player, race.selection.value.players - 1)];
    const { confirm, back } = reader.inputs;
    port.isLeavingMenu = menus.isOpen || (port.isLeavingMenu && (confirm.isDown || back.isDown));
    const presentation = app.presentation.value;
    if (menus.isOpen) {
      reader.letGo(pad);
      menus.steer(reader, now);
    } else if (presentation && !port.isLeavingMenu) reader.drive(pad, presentation.steering);
    if (isUsed) useShortcuts(reader);
  };

  return (now) => {
    if (ports.every(({ index }) => index < 0)) return;
    const states = navigator.getGamepads();
    menus.update(now);
    for (let player = 0; player < ports.length; player++) {
      const state = states[ports[player].index];
      if (state) poll(player, state, now);
    }
  };
}
