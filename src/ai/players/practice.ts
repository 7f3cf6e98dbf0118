import { clamp } from '../../sim/maths.ts';
import type { Meter, Work } from '../search/rig.ts';
import { attempts, type Exercise } from './attempt.ts';
import { PRACTISED, PRACTISED_DRIFTING, type Skill, type Style } from './skills.ts';

/** The range of each part of a style, and the first step by which it is varied. */
const RANGES: Record<keyof Style, readonly [min: number, max: number, step: number]> = {
  pace: [0.4, 1.6, 0.09],
  foresight: [0.15, 0.8, 0.1],
  margin: [0, 1, 0.3],
  lift: [-1.1, 0.9, 0.5],
};
const ROUNDS = 4;
/** The share of their goes that a player judges a style by; the rest are put down to bad luck. */
const COUNTED = 0.7;

/**
 * The practised player tries changes to their style, `goes` times each, and keeps those that pay. They stop
 * once `ticks` are spent.
 */
export function* practise(
  exercise: Exercise,
  meter: Meter,
  goes: number,
  ticks: number,
  skill: Skill = PRACTISED,
): Work<Style> {
  const end = meter.ticks + ticks;
  function* costOf(style: Style): Work<number> {
    const all = yield* attempts(exercise, meter, skill, { from: 1, count: goes }, style);
    return all.slice(0, Math.ceil(COUNTED * goes)).reduce((sum, { cost }) => sum + cost, 0);
  }
  let style = exercise.goal === 'drift' ? PRACTISED_DRIFTING : PRACTISED.style;
  let least = yield* costOf(style);
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of Object.keys(RANGES) as (keyof Style)[]) {
      const [min, max, step] = RANGES[key];
      const before = style;
      for (const way of [1, -1]) {
        // A change that paid is made again, and its opposite is not tried.
        for (let isPaying = style === before; isPaying && meter.ticks < end; ) {
          const value = clamp(style[key] + (way * step) / (1 + round / 1.5), min, max);
          const cost = value === style[key] ? least : yield* costOf({ ...style, [key]: value });
          isPaying = cost < least;
          if (isPaying) [style, least] = [{ ...style, [key]: value }, cost];
        }
      }
    }
  }
  return style;
}
