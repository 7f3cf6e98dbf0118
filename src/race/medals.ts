import type { MedalTimes } from '../ai/search/medals.ts';

/** Best first. */
export const MEDALS = ['top', 'gold', 'silver', 'bronze'] as const;

export type Medal = (typeof MEDALS)[number];

export type { MedalTimes };

export function medalFor(times: MedalTimes, time: number | undefined): Medal | undefined {
  return MEDALS.find((medal) => time !== undefined && time <= times[medal]);
}

/** The easiest medal that the time has not earned. */
export function nextMedal(times: MedalTimes, time: number | undefined): Medal | undefined {
  return MEDALS.findLast((medal) => time === undefined || time > times[medal]);
}
