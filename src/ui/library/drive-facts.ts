import { beats } from '../../play/bests.ts';
import type { Review } from '../../play/review.ts';
import { DT } from '../../sim/time.ts';
import { h } from '../dom.ts';
import { formatBest, formatTime, nameOfBest } from '../format.ts';
import { describeSetup } from '../setup-name.ts';
import { facts } from './dialog.ts';

const LAPS_LISTED = 10;

/** The figure that a drive is known by: its score, its fastest lap, or else its length. */
export function headlineOf({ bests, result }: Review): { label: string; figure: string } {
  const lap = bests.flying && beats(bests.flying, bests.standing) ? bests.flying : bests.standing;
  const best = bests.score ?? lap;
  return best
    ? { label: nameOfBest(best), figure: formatBest(best) }
    : { label: 'length of the drive', figure: formatTime(result.ticks * DT) };
}

export function driveFacts(review: Review): HTMLElement[] {
  const { drive, result, unranked } = review;
  const { mode, track, tuning, starts } = drive.setup;
  const { label, figure } = headlineOf(review);
  const laps = result.laps.slice(0, LAPS_LISTED).map(formatTime).join(', ');
  return [
    h('strong', { class: 'figure', 'data-drive': 'time' }, figure),
    h('p', {}, `${track.name}, ${label}. `, h('b', { class: 'gain' }, '✓ Verified by re-driving')),
    facts({
      Game: mode.title,
      Laps: result.laps.length > 1 && (result.laps.length > LAPS_LISTED ? `${laps}…` : laps),
      Cars: starts.length > 1 && String(starts.length),
      Setup: describeSetup(mode, tuning).name,
      Unranked: unranked,
      Hash: h('code', { 'data-drive': 'hash' }, result.hash),
    }),
  ];
}
