import type { Review } from '../../play/review.ts';
import { DT } from '../../sim/time.ts';
import { h } from '../dom.ts';
import { formatTime } from '../format.ts';
import { describeSetup } from '../setup-name.ts';
import { facts } from './dialog.ts';

const LAPS_LISTED = 10;

/** The time that a drive is known by: its fastest lap, or else its length. */
export function headlineOf({ bests, result }: Review): { label: string; figure: string } {
  const best =
    bests.flying && bests.flying.value < (bests.standing?.value ?? 0)
      ? bests.flying
      : bests.standing;
  return best
    ? { label: `${best.kind} lap`, figure: formatTime(best.value) }
    : { label: 'no finished lap', figure: formatTime(result.ticks * DT) };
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
      Laps: result.laps.length > 1 && (result.laps.length > LAPS_LISTED ? `${laps}…` : laps),
      Cars: starts.length > 1 && String(starts.length),
      Setup: describeSetup(mode, tuning).name,
      Unranked: unranked,
      Hash: h('code', { 'data-drive': 'hash' }, result.hash),
    }),
  ];
}
