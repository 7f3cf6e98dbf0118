import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { preferences } from '../render/preferences.ts';
import { levelFor, PaceWatch, type QualityLevel } from '../render/quality.ts';
import type { View } from '../render/view.ts';
import type { Parts } from './app.ts';

export interface Graphics {
  level: ReadonlySignal<QualityLevel>;
  /** Takes the seconds since the last frame, and whether this one is a frame of play. */
  timeFrame(seconds: number, isPlaying: boolean): void;
}

/** Keeps the view on the player's settings and the device's needs, and calls `redraw` at a change. */
export function tuneGraphics(
  { screens, settings, notices }: Parts<'screens' | 'settings' | 'notices'>,
  view: View,
  canvasHolder: HTMLElement,
  redraw: () => void,
): Graphics {
  const { quality, cameraDistance } = settings;
  // These events do not bubble, so they are caught on their way down, whichever canvas is in place.
  for (const type of ['webglcontextlost', 'webglcontextrestored']) {
    const follow = (): void => {
      screens.hasGraphics.value = type === 'webglcontextrestored';
    };
    canvasHolder.addEventListener(type, follow, true);
  }
  // It is never cleared, so the level cannot swing, and never stored, so one bad day is forgotten.
  const isStruggling = signal(false);
  const level = computed(() => levelFor(quality.value, isStruggling.value));
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const isCalm = signal(reducedMotion.matches);
  reducedMotion.addEventListener('change', ({ matches }) => {
    isCalm.value = matches;
  });
  effect(() => {
    const { antialias, scenery, particles } = level.value;
    Object.assign(preferences, {
      scenery,
      particles,
      isCalm: isCalm.value,
      cameraDistance: cameraDistance.value,
    });
    view.setAntialias(antialias);
    // Replanting takes a moment, which a race that is already slow cannot spare.
    if (quality.value !== 'auto' || !isStruggling.value) view.replant();
    redraw();
  });

  const pace = new PaceWatch();
  screens.showing.subscribe(() => pace.interrupt());
  return {
    level,
    timeFrame(seconds, isPlaying) {
      if (!isPlaying || quality.value !== 'auto' || isStruggling.value) pace.interrupt();
      else if (pace.isTooSlow(seconds)) {
        isStruggling.value = true;
        notices.tell('Graphics quality was lowered to keep up. Change it in Settings.');
      }
    },
  };
}
