import type { Drive } from '../formats/drive.ts';
import { type Car, speedOf } from '../sim/car.ts';
import { hashOf } from '../sim/hash.ts';
import { cos, sin, wrapAngle } from '../sim/maths.ts';
import type { Agility } from '../sim/mode.ts';
import { isStage } from '../sim/track.ts';

/** Pauses and stalls that a ranked lap may have. With more, it could be played move by move. */
export const PAUSES_ALLOWED = 3;

/** A drive's file says only that there was help. */
export type Help = 'assistance' | 'pauses';

export const SHORT_DISTANCE = 'not the full distance';

export const TURNED_BY_RECOVER = 'Recover turned the car faster than driving could';

/**
 * Seconds that driving takes to do what a recovery does: to bring the nose round to `heading`, and to
 * be rid of the speed that a car had in any other direction as it passed its gate.
 */
export function timeToTurn(entry: Car, heading: number, { turnRate, thrust }: Agility): number {
  const onward = entry.vx * cos(heading) + entry.vy * sin(heading);
  return (
    Math.abs(wrapAngle(heading - entry.heading)) / turnRate + (speedOf(entry) - onward) / thrust
  );
}

/** A drive is ranked if a person drove all of it alone, from the track's start, under one tuning. */
export function whyUnranked(
  { scenario, retunes, assisted }: Omit<Drive, 'tapes'>,
  live: { help?: Help; isFull?: boolean } = {},
): string | undefined {
  const { mode, track, laps, starts } = scenario;
  if (assisted)
    return live.help === 'pauses' ? 'paused more than three times' : 'driven with assistance';
  if (starts.length > 1) return 'other cars on the track';
  if (mode.laps && laps !== (isStage(track) ? 1 : mode.laps)) return SHORT_DISTANCE;
  if (retunes?.length) return 'tuned while driving';
  if (starts[0] !== track.start && hashOf(starts[0]) !== hashOf(track.start))
    return 'not from the start';
  return live.isFull ? 'the recording is full' : undefined;
}
