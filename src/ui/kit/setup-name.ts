import type { Vehicle } from '../../sim/mode.ts';
import { changedKeys, stockTuning, type Tuning } from '../../sim/tuning.ts';

/** The preset whose values the tuning has, if there is one. */
export function presetOf(vehicle: Vehicle, tuning: Tuning): string | undefined {
  return Object.keys(vehicle.presets).find(
    (name) => changedKeys(tuning, vehicle.presets[name]).length === 0,
  );
}

export function describeSetup(
  vehicle: Vehicle,
  tuning: Tuning,
): { name: string; isStock: boolean } {
  const changed = changedKeys(stockTuning(vehicle.parameters), tuning);
  if (changed.length === 0) return { name: 'Stock', isStock: true };
  const preset = presetOf(vehicle, tuning);
  const isJustPreset = preset && changed.every((key) => key in vehicle.presets[preset]);
  return { name: `Tuned: ${isJustPreset ? preset : `${changed.length} changed`}`, isStock: false };
}
