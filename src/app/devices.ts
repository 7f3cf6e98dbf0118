import { effect, type Signal } from '@preact/signals-core';
import { type Layout, learn } from '../input/labels.ts';
import type { GamepadParts } from './gamepads.ts';

/** The Keyboard Layout Map API, which only Chromium has. */
interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function followLayout(layout: Signal<Layout>): void {
  addEventListener(
    'keydown',
    ({ code, key = '', shiftKey, altKey, ctrlKey, metaKey }) => {
      if (!(shiftKey || altKey || ctrlKey || metaKey))
        layout.value = learn(layout.value, code, key);
    },
    { capture: true },
  );
  const adopt = (map: ReadonlyMap<string, string>): void => {
    let found: Layout = layout.value;
    // The second pass puts back what the first forgot on meeting another keyboard.
    for (const [code, typed] of [...map, ...map]) found = learn(found, code, typed);
    layout.value = found;
  };
  // A framed page is refused the map, and learns from key presses instead.
  (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(adopt, () => undefined);
}

/** The code for gamepads is fetched when the first appears. */
export function connectDevices(app: GamepadParts): void {
  const { devices, settings, presentation, frameHooks } = app;
  effect(() => {
    const isWheel = presentation.value?.steering === 'wheel';
    for (const { pad } of devices.seats) pad.sensitivity = isWheel ? settings.sensitivity.value : 1;
  });
  effect(() => {
    document.body.dataset.device = devices.inUse.value;
  });
  effect(() => {
    devices.players.value = app.race.selection.value.players;
  });
  followLayout(settings.layout);
  const loadGamepads = async (): Promise<void> => {
    frameHooks.beforeFrame.add((await import('./gamepads.ts')).connectGamepads(app));
  };
  addEventListener('gamepadconnected', loadGamepads, { once: true });
  const onTouch = (): void => {
    devices.inUse.value = 'touch';
  };
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && onTouch(), {
    capture: true,
  });
  if (matchMedia('(pointer: coarse)').matches) onTouch();
}
