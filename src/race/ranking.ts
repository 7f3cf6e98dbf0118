import type { Drive } from '../formats/drive.ts';
import { hashOf } from '../sim/hash.ts';

/** A drive is ranked if a person drove all of it alone, from the track's start, under one tuning. */
export function whyUnranked({
  scenario,
  retunes,
  assisted,
}: Omit<Drive, 'tapes'>): string | undefined {
  if (assisted) return 'driven with assistance';
  if (scenario.starts.length > 1) return 'other cars on the track';
  if (scenario.mode.laps && scenario.laps !== scenario.mode.laps) return 'not the full distance';
  if (retunes?.length) return 'tuned while driving';
  if (hashOf(scenario.starts[0]) !== hashOf(scenario.track.start)) return 'not from the start';
  return undefined;
}
