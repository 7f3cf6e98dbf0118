import { titleOf } from '../../formats/built-in-tracks.ts';
import { MODES } from '../../games/modes.ts';
import type { Best } from '../../race/bests.ts';
import { formatBest, nameOfBest } from './format.ts';
import { describeCar, describeSetup } from './setup-name.ts';

/** The track, with the game unless that is grip racing. */
export function placeOfRecord({ drive }: Best): string {
  const { mode, track } = drive.scenario;
  return mode === MODES[0] ? titleOf(track) : `${mode.title} · ${titleOf(track)}`;
}

export function describeRecord(best: Best): string {
  const { vehicle, tuning } = best.drive.scenario;
  const { name, isStock } = describeSetup(vehicle, tuning);
  const car = vehicle.chassis ? describeCar(vehicle, tuning) : !isStock && name;
  const setup = car ? ` (${car})` : '';
  return `${placeOfRecord(best)}, ${nameOfBest(best)} ${formatBest(best)}${setup}`;
}
