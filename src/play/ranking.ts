import type { Drive } from '../formats/drive.ts';
import { hashOf } from '../sim/hash.ts';

/** A drive is ranked if a person drove all of it alone, from the track's start, under one tuning. */
export function whyUnranked({
  setup,
  retunes,
  assisted,
}: Omit<Drive, 'tapes'>): string | undefined {
  if (assisted) return 'driven with assistance';
  if (setup.starts.length > 1) return 'other cars on the track';
  if (setup.mode.laps && setup.laps !== setup.mode.laps) return 'not the full distance';
  if (retunes?.length) return 'tuned while driving';
  if (hashOf(setup.starts[0]) !== hashOf(setup.track.start)) return 'not from the start';
  return undefined;
}
