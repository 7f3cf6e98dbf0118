import { modeOf } from '../../games/modes.ts';
import { hasGarage } from '../../race/line-up.ts';
import type { Vehicle } from '../../sim/mode.ts';
import {
  changedKeys,
  isLegal,
  type Parameter,
  stockTuning,
  type Tuning,
} from '../../sim/tuning.ts';

/** The preset whose values the tuning has, if there is one. */
export function presetOf(vehicle: Vehicle, tuning: Tuning): string | undefined {
  return Object.keys(vehicle.presets).find(
    (name) => changedKeys(tuning, vehicle.presets[name]).length === 0,
  );
}

/** Whether it is outside the legal setups, on a vehicle that has them. */
export function isSandbox({ parameters }: Vehicle, tuning: Tuning): boolean {
  return Object.values(parameters).some((each) => each.isLegal) && !isLegal(parameters, tuning);
}

/** An option by its name, and any other value as a short number. */
export function describeValue({ options, min }: Parameter, value: number): string {
  return options?.[value - min] ?? String(Number(value.toPrecision(5)));
}

export function describeSetup(
  vehicle: Vehicle,
  tuning: Tuning,
): { name: string; isStock: boolean } {
  const changed = changedKeys(stockTuning(vehicle.parameters), tuning);
  if (changed.length === 0) return { name: 'Stock', isStock: true };
  if (isSandbox(vehicle, tuning)) return { name: 'Sandbox', isStock: false };
  const preset = presetOf(vehicle, tuning);
  const isJustPreset = preset && changed.every((key) => key in vehicle.presets[preset]);
  return { name: `Tuned: ${isJustPreset ? preset : `${changed.length} changed`}`, isStock: false };
}

/** The setup, after the car in a game that has several. */
export function describeCar(vehicle: Vehicle, tuning: Tuning): string {
  const { name } = describeSetup(vehicle, tuning);
  return hasGarage(modeOf(vehicle)) ? `${vehicle.title} · ${name}` : name;
}
