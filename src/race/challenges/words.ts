// A challenge and its table as text, for the page and the command line alike.

import { titleOf } from '../../formats/built-in-tracks.ts';
import type { Challenge } from '../../formats/challenge-file.ts';
import { isStage } from '../../sim/track.ts';
import { changedKeys, isLegal, stockTuning } from '../../sim/tuning.ts';
import { type ChallengeBoard, placed } from './board.ts';

export const WHAT_VERIFYING_PROVES =
  'Every result is re-driven. That proves the commands, and not whose hands made them or when.';

export function describeTrack(challenge: Challenge): string {
  return challenge.daily ? `the daily track of ${challenge.daily}` : titleOf(challenge.track);
}

export function describeCourse(challenge: Challenge): string {
  return `${describeTrack(challenge)} in the ${challenge.vehicle.title}`;
}

export function describeResult({
  result,
  laps,
  track,
}: Pick<Challenge, 'result' | 'laps' | 'track'>): string {
  if (result === 'drift') return 'Drift score';
  if (result === 'total') return `Total of ${laps} laps`;
  return isStage(track) ? 'One run' : result === 'flying' ? 'Flying lap' : 'Standing lap';
}

export function describeSetupRule({ vehicle: { parameters, chassis }, tuning }: Challenge): string {
  if (!tuning) return chassis ? 'any legal setup' : 'stock setup';
  if (changedKeys(stockTuning(parameters), tuning).length === 0) return 'stock setup';
  return chassis && !isLegal(parameters, tuning) ? 'fixed sandbox setup' : 'fixed setup';
}

export function describeRules(challenge: Challenge): string {
  const until = challenge.lastDay ? `, until ${challenge.lastDay}` : '';
  return `${describeResult(challenge)} on ${describeCourse(challenge)}, ${describeSetupRule(challenge)}${until}`;
}

export function formatGap({ result }: Challenge, gap: number): string {
  if (gap === 0) return '';
  return result === 'drift' ? `−${gap}` : `+${gap.toFixed(3)}`;
}

/** Names come last, so that the figures line up in any script and no name can pass for a figure. */
export function tableLines(
  board: ChallengeBoard,
  formatValue: (value: number) => string,
): string[] {
  const { challenge } = board;
  const rows = placed(board).map(({ place, value, gap, name }) => ({
    figures: [`${place}.`, formatValue(value), formatGap(challenge, gap)],
    name,
  }));
  const widths = [0, 1, 2].map((at) => Math.max(...rows.map(({ figures }) => figures[at].length)));
  const lines = rows.map(({ figures, name }) =>
    [...figures.map((each, at) => each.padStart(widths[at])).filter(Boolean), name].join('  '),
  );
  return [
    challenge.title,
    describeRules(challenge),
    ...(lines.length > 0 ? lines : ['No entries yet']),
  ];
}
