import type { Mode } from '../../sim/mode.ts';
import { changedKeys, stockTuning, type Tuning } from '../../sim/tuning.ts';

/** The preset whose values the tuning has, if there is one. */
export function presetOf(mode: Mode, tuning: Tuning): string | undefined {
  return Object.keys(mode.presets).find(
    (name) => changedKeys(tuning, mode.presets[name]).length === 0,
  );
}

export function describeSetup(mode: Mode, tuning: Tuning): { name: string; isStock: boolean } {
  const changed = changedKeys(stockTuning(mode.parameters), tuning);
  if (changed.length === 0) return { name: 'Stock', isStock: true };
  const preset = presetOf(mode, tuning);
  const isJustPreset = preset && changed.every((key) => key in mode.presets[preset]);
  return { name: `Tuned: ${isJustPreset ? preset : `${changed.length} changed`}`, isStock: false };
}
