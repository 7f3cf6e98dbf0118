import { effect } from '@preact/signals-core';
import {
  deviceInUse,
  gamepadBindings,
  keyboardLayout,
  muted,
  sensitivity,
} from '../input/devices.ts';
import { type Layout, learn } from '../input/labels.ts';
import type { App } from './app.ts';

/** The Keyboard Layout Map API, which only Chromium has. */
interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function followLayout(app: App): void {
  const layout = keyboardLayout(app);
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

function awaitGamepad(app: App): void {
  const load = async (): Promise<void> => {
    app.frameHooks.inputHooks.add((await import('./gamepads.ts')).connectGamepads(app));
  };
  addEventListener('gamepadconnected', load, { once: true });
}

function awaitTouch(app: App): void {
  let isLoaded = false;
  const onTouch = async (): Promise<void> => {
    deviceInUse.value = 'touch';
    if (isLoaded) return;
    isLoaded = true;
    (await import('../ui/touch/touch-controls.ts')).showTouchControls(app);
  };
  addEventListener('pointerdown', ({ pointerType }) => pointerType === 'touch' && onTouch(), {
    capture: true,
  });
  if (matchMedia('(pointer: coarse)').matches) onTouch();
}

/** The code for gamepads and for touch is fetched when the first of each appears. */
export function connectDevices(app: App): void {
  // A backup holds only the settings that have been asked for.
  muted(app);
  app.pads.forEach((_, player) => {
    gamepadBindings(app, player, 'standard');
    gamepadBindings(app, player, 'other');
  });
  const gain = sensitivity(app);
  effect(() => {
    const isWheel = app.presentation.value?.steering === 'wheel';
    for (const pad of app.pads) pad.sensitivity = isWheel ? gain.value : 1;
  });
  effect(() => {
    document.body.dataset.device = deviceInUse.value;
  });
  followLayout(app);
  awaitGamepad(app);
  awaitTouch(app);
}
