import './gamepads.css';
import { effect } from '@preact/signals-core';
import { deviceInUse, gamepadBindings, gamepadKinds, wantedInput } from '../input/devices.ts';
import { GamepadReader } from '../input/gamepad.ts';
import { InputFinder } from '../input/input-finder.ts';
import { type App, swapCamera } from './app.ts';
import { Menus } from './gamepad-menus.ts';

/** A player's place for a gamepad. */
interface Seat {
  /** In `navigator.getGamepads()`; −1 while the seat is empty. */
  index: number;
  reader?: GamepadReader;
  finder?: InputFinder;
  /** The button that closed a menu may also be a pedal, and must not start the clock. */
  isLeavingMenu?: boolean;
}

/** Seats gamepads as they come and go. Returns the function that reads them, once a frame. */
export function connectGamepads(app: App): (now: number) => void {
  const { game, pads, notices } = app;
  const menus = new Menus(app);
  const seats = pads.map((): Seat => ({ index: -1 }));

  seats.forEach((seat, player) => {
    effect(() => {
      const kind = gamepadKinds[player].value;
      seat.finder = undefined;
      seat.reader = undefined;
      if (!kind || wantedInput.value) return;
      const bindings = gamepadBindings(app, player, kind).value;
      seat.reader = new GamepadReader(`gamepad ${player}`, bindings, kind === 'standard');
      const { reader } = seat;
      // With another number of players, the gamepad may belong to another car.
      game.choice.value;
      return () => {
        for (const pad of pads) reader.letGo(pad);
      };
    });
  });

  const seatNewcomers = (): void => {
    for (const gamepad of navigator.getGamepads()) {
      const player = seats.findIndex(({ index }) => index < 0);
      if (!gamepad || player < 0 || seats.some(({ index }) => index === gamepad.index)) continue;
      const isStandard = gamepad.mapping === 'standard';
      seats[player].index = gamepad.index;
      gamepadKinds[player].value = isStandard ? 'standard' : 'other';
      deviceInUse.value = 'gamepad';
      const advice = isStandard ? '' : ' Its layout is unknown: bind it in Settings.';
      notices.tell(`Gamepad ${player + 1} connected.${advice}`);
    }
  };
  seatNewcomers();
  addEventListener('gamepadconnected', seatNewcomers);
  addEventListener('gamepaddisconnected', ({ gamepad }) => {
    const player = seats.findIndex(({ index }) => index === gamepad.index);
    if (player < 0) return;
    seats[player].index = -1;
    gamepadKinds[player].value = undefined;
    if (deviceInUse.value === 'gamepad')
      deviceInUse.value = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    notices.tell(`Gamepad ${player + 1} disconnected.`);
    seatNewcomers();
  });

  const useShortcuts = ({ inputs }: GamepadReader): void => {
    if (app.editing.value || document.querySelector(':modal')) return;
    if (inputs.restart.isFresh) game.restart();
    if (inputs.camera.isFresh) swapCamera(app);
    if (!inputs.pause.isFresh) return;
    if (game.replay.value) game.replay.value.togglePlaying();
    else game.togglePause();
  };

  const poll = (player: number, state: Gamepad, now: number): void => {
    const seat = seats[player];
    if (wantedInput.value?.player === player) {
      seat.finder ??= new InputFinder(state);
      const input = seat.finder.find(state);
      if (input) wantedInput.value.take(input);
      return;
    }
    const { reader } = seat;
    if (!reader) return;
    const isUsed = reader.read(state);
    if (isUsed) deviceInUse.value = 'gamepad';
    // Someone alone may use either gamepad.
    const pad = pads[Math.min(player, game.choice.value.players - 1)];
    const { confirm, back } = reader.inputs;
    seat.isLeavingMenu = menus.isOpen || (seat.isLeavingMenu && (confirm.isDown || back.isDown));
    const presentation = app.presentation.value;
    if (menus.isOpen) {
      reader.letGo(pad);
      menus.steer(reader, now);
    } else if (presentation && !seat.isLeavingMenu) reader.drive(pad, presentation.steering);
    if (isUsed) useShortcuts(reader);
  };

  return (now) => {
    if (seats[0].index < 0 && seats[1].index < 0) return;
    const states = navigator.getGamepads();
    menus.update(now);
    for (let player = 0; player < seats.length; player++) {
      const state = states[seats[player].index];
      if (state) poll(player, state, now);
    }
  };
}
