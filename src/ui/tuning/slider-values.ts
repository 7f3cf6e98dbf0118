// What a place on a slider, a typed text and an arrow key each mean as a value.

import { clamp, lerp } from '../../sim/maths.ts';
import type { Parameter } from '../../sim/tuning.ts';

/** In range, and without the stray last digits of binary fractions. */
function tidy(value: number, { min, max }: Parameter): number {
  return clamp(Number(value.toFixed(12)), min, max) || 0;
}

/** How far along the slider a value lies, from 0 to 1. */
export function shareOf(value: number, { min, max }: Parameter): number {
  return (value - min) / (max - min);
}

/** A whole number of steps from stock, and stock itself within `snap` of its mark. Both are shares. */
export function valueAt(share: number, snap: number, parameter: Parameter): number {
  const { min, max, step, default: stock } = parameter;
  if (share <= 0 || share >= 1) return share <= 0 ? min : max;
  if (Math.abs(share - shareOf(stock, parameter)) <= snap) return stock;
  return tidy(stock + step * Math.round((lerp(min, max, share) - stock) / step), parameter);
}

export function stepped(value: number, steps: number, parameter: Parameter): number {
  return tidy(value + steps * parameter.step, parameter);
}

/** Undefined unless it is a number. Some phones' keypads have a comma in place of the point. */
export function typedValue(text: string, { min, max }: Parameter): number | undefined {
  const value = Number(text.trim().replace(',', '.').replace('−', '-') || Number.NaN);
  return Number.isFinite(value) ? clamp(value, min, max) || 0 : undefined;
}
