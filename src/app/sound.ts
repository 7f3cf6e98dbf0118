import { effect, signal } from '@preact/signals-core';
import type { Soundscape } from '../audio/soundscape.ts';
import type { RaceEvent } from '../race/events.ts';
import type { Parts } from './app.ts';

/** Milliseconds of quiet, enough for the longest cue, after which the audio device is let rest. */
const REST_AFTER = 3000;
/** A finger unlocks audio only as it lifts. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup'];

/** A browser may refuse to suspend or resume, as iOS does around a call. Each gesture asks again. */
function awaitGesture(): void {}

/** Fetches the sound at the first key, tap or pad press. If any of it fails, the game goes on without. */
export function startSound(
  app: Parts<'race' | 'screens' | 'settings' | 'frameHooks' | 'presentation'>,
): void {
  const { race, screens, frameHooks } = app;
  const { volume, muted, camera } = app.settings;
  const hasGesture = signal(false);
  const isHidden = signal(document.hidden);
  let context: AudioContext | undefined;
  let isResting = false;
  let hasFailed = false;

  const giveUp = async (error: unknown): Promise<void> => {
    if (hasFailed) return;
    hasFailed = true;
    console.warn('Sound is off, because the browser’s audio failed.', error);
    try {
      await context?.close();
    } catch {
      // A context that cannot close is past saving, and the warning has been given.
    }
  };
  const guarded =
    <T = void>(run: (value: T) => void) =>
    (value: T): void => {
      try {
        if (!hasFailed) run(value);
      } catch (error) {
        giveUp(error);
      }
    };

  const connect = (audio: AudioContext, sound: Soundscape): void => {
    let rest: ReturnType<typeof setTimeout> | undefined;
    let lastVolume = volume.value;
    const letRest = guarded(() => {
      isResting = true;
      audio.suspend().catch(awaitGesture);
    });
    const wake = (): void => {
      if (isResting) audio.resume().catch(awaitGesture);
      isResting = false;
    };
    const adjust = guarded(() => {
      const presentation = app.presentation.value;
      const isAway = isHidden.value || screens.isHalted.value || !presentation;
      const level = muted.value ? 0 : volume.value;
      const isHeard = sound.adjust(level, isAway, presentation?.voice, camera.value === 'top');
      const isSampled = volume.value !== lastVolume && level > 0 && !isHeard;
      lastVolume = volume.value;
      if (isSampled) sound.playSample();
      if (isHeard || isSampled) wake();
      clearTimeout(rest);
      if (!isHeard) rest = setTimeout(letRest, REST_AFTER);
    });
    effect(() => adjust());
    race.events.listen(
      guarded((event: RaceEvent) => {
        if (!sound.hear(event) || event.kind !== 'medal') return;
        // The medal times may be found after the sound has gone to rest.
        wake();
        adjust();
      }),
    );
    frameHooks.afterTick.add(guarded(sound.afterTick.bind(sound)));
    frameHooks.everyFrame(guarded(() => sound.afterFrame()));
  };

  // Safari allows a context only within the gesture, so it is made before the code arrives.
  const open = guarded(() => {
    const audio = new AudioContext();
    context = audio;
    import('../audio/soundscape.ts')
      .then(({ Soundscape }) => connect(audio, new Soundscape(audio, screens.showing)))
      .catch(giveUp);
  });
  effect(() => {
    if (hasGesture.value && !muted.value && !context) open();
  });

  const onGesture = guarded(() => {
    hasGesture.value = true;
    // The browser may have refused an earlier gesture, or a call may have interrupted the sound.
    if (context && context.state !== 'running' && !isResting) context.resume().catch(awaitGesture);
  });
  for (const type of GESTURES) {
    addEventListener(type, (event) => event.isTrusted && onGesture(), { capture: true });
  }
  document.addEventListener('visibilitychange', () => {
    isHidden.value = document.hidden;
  });

  // A pad's presses raise no event, so they are looked for until the sound has started.
  let wasPressed = false;
  const watchPads = guarded(() => {
    if (hasGesture.value && (!context || context.state === 'running' || isResting)) return;
    const isPressed = navigator.getGamepads().some((pad) => pad?.buttons.some((b) => b.pressed));
    if (isPressed && !wasPressed) onGesture();
    wasPressed = isPressed;
  });
  addEventListener('gamepadconnected', () => frameHooks.everyFrame(watchPads), { once: true });
}
