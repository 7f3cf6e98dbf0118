import { titleOf } from '../../formats/built-in-tracks.ts';
import { MODES } from '../../games/modes.ts';
import type { Best } from '../../race/bests.ts';
import { formatBest, nameOfBest } from './format.ts';
import { describeSetup } from './setup-name.ts';

/** The track, with the game unless that is grip racing. */
export function placeOfRecord({ drive }: Best): string {
  const { mode, track } = drive.scenario;
  return mode === MODES[0] ? titleOf(track) : `${mode.title} · ${titleOf(track)}`;
}

export function describeRecord(best: Best): string {
  const { name, isStock } = describeSetup(best.drive.scenario.vehicle, best.drive.scenario.tuning);
  const setup = isStock ? '' : ` (${name})`;
  return `${placeOfRecord(best)}, ${nameOfBest(best)} ${formatBest(best)}${setup}`;
}
