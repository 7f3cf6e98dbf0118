import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import { between, oneOf, parse } from '../formats/schema.ts';
import { CAMERA_DISTANCES, preferences } from '../render/preferences.ts';
import {
  levelFor,
  PaceWatch,
  QUALITY_CHOICES,
  type QualityChoice,
  type QualityLevel,
} from '../render/quality.ts';
import type { View } from '../render/view.ts';
import type { Settings } from '../storage/settings.ts';
import type { App } from './app.ts';

export function graphicsSettings(settings: Settings): {
  quality: Signal<QualityChoice>;
  cameraDistance: Signal<number>;
} {
  const distance = between(CAMERA_DISTANCES.min, CAMERA_DISTANCES.max);
  return {
    quality: settings.signal('quality', 'auto', (data) => parse(oneOf(QUALITY_CHOICES), data)),
    cameraDistance: settings.signal('cameraDistance', 1, (data) => parse(distance, data)),
  };
}

export interface Graphics {
  level: ReadonlySignal<QualityLevel>;
  /** Takes the seconds since the last frame, and whether this one is a frame of play. */
  timeFrame(seconds: number, isPlaying: boolean): void;
}

/** Keeps the view on the player's settings and the device's needs, and calls `redraw` at a change. */
export function tuneGraphics(
  { game, settings, notices }: App,
  view: View,
  redraw: () => void,
): Graphics {
  const { quality, cameraDistance } = graphicsSettings(settings);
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
  game.showing.subscribe(() => pace.interrupt());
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
