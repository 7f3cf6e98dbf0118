// Challenges that may be on a daily track, whose road has to be made from its date.

import { type Challenge, challengeId, parseChallenge } from '../formats/challenge-file.ts';
import { dailyOf } from './daily.ts';

export function readChallenge(data: unknown): Challenge {
  return parseChallenge(data, (day) => dailyOf(day).track);
}

/** It is part of that challenge's id, and so is frozen. */
export function dayTitle(day: string): string {
  return `Daily track ${day}`;
}

/** The one that everybody has on that day. */
export function dayChallenge(day: string): Challenge {
  const { track, vehicle, goal } = dailyOf(day);
  const result = goal === 'drift' ? 'drift' : 'standing';
  return { title: dayTitle(day), daily: day, track, vehicle, result, laps: 1 };
}

/** Whether it is a day's own, and not one that somebody has made on that day's road. */
export function isDayChallenge(challenge: Challenge): boolean {
  const { daily } = challenge;
  return daily !== undefined && challengeId(challenge) === challengeId(dayChallenge(daily));
}
