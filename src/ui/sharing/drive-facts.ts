import type { Best } from '../../race/bests.ts';
import type { Review } from '../../race/review.ts';
import { DT } from '../../sim/time.ts';
import { facts } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';
import { formatBest, formatTime, nameOfBest } from '../kit/format.ts';
import { describeSetup } from '../kit/setup-name.ts';
import { trackMap, trackTitle } from '../kit/track-identity.ts';

const LAPS_LISTED = 10;

/** A drive's file does not say which kind of help it had. */
const KINDS_OF_HELP = ' (autopilot, slow motion, or more than three pauses in a lap)';

/** The figure that a drive is known by: that of its featured lap or score, or else its length. */
export function figureOf({ result }: Review, featured: Best | undefined): string {
  return featured ? formatBest(featured) : formatTime(result.ticks * DT);
}

export function driveFacts(review: Review, featured: Best | undefined): HTMLElement[] {
  const { drive, result, unranked } = review;
  const { mode, track, tuning, starts } = drive.scenario;
  const label = featured ? nameOfBest(featured) : 'length of the drive';
  const laps = result.laps.slice(0, LAPS_LISTED).map(formatTime).join(', ');
  return [
    h('strong', { class: 'figure', 'data-drive': 'time' }, figureOf(review, featured)),
    h(
      'p',
      {},
      ...trackTitle(track),
      `, ${label}. `,
      h('br'),
      h('b', { class: 'gain' }, '✓ Verified by re-driving'),
    ),
    ...trackMap(track),
    facts({
      Game: mode.title,
      Laps: result.laps.length > 1 && (result.laps.length > LAPS_LISTED ? `${laps}…` : laps),
      Cars: starts.length > 1 && String(starts.length),
      Setup: describeSetup(mode, tuning).name,
      Unranked: unranked && unranked + (drive.assisted ? KINDS_OF_HELP : ''),
      Hash: h('code', { 'data-drive': 'hash' }, result.hash),
    }),
  ];
}
