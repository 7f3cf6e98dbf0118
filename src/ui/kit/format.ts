import { type Best, isTime } from '../../race/bests.ts';
import type { Medal, MedalTargets } from '../../race/medals.ts';
import { isStage } from '../../sim/track.ts';

export const NO_VALUE = '–';

/** 5.749, or 1:05.749 from a minute up. */
export function formatTime(seconds: number | undefined): string {
  if (seconds === undefined) return NO_VALUE;
  const rounded = Number(seconds.toFixed(3));
  if (rounded < 60) return rounded.toFixed(3);
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(3).padStart(6, '0')}`;
}

/** Always signed, so that gain and loss differ in more than colour. */
export function formatDelta(seconds: number, digits = 3): string {
  const size = Math.abs(seconds).toFixed(digits);
  return `${Number(size) === 0 ? '±' : seconds < 0 ? '−' : '+'}${size}`;
}

export function toneOf(delta: number | undefined): string {
  return delta === undefined || Math.abs(delta) < 0.0005 ? '' : delta < 0 ? 'gain' : 'loss';
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** 1st to 8th. */
export function ordinal(place: number): string {
  return place + (['st', 'nd', 'rd'][place - 1] ?? 'th');
}

/** A record's figure: a time, or a score with its unit. */
export function formatBest(best: Best | undefined): string {
  if (!best || isTime(best)) return formatTime(best?.value);
  if (best.kind === 'drift') return `${best.value} points`;
  return `${Math.floor(best.value)} ${best.drive.scenario.mode.score?.unit}`;
}

/** What kind of record it is, in lower case. */
export function nameOfBest({ kind, drive }: Best): string {
  if (kind === 'drift') return 'drift run';
  return kind === 'score'
    ? (drive.scenario.mode.score?.label.toLowerCase() ?? kind)
    : isStage(drive.scenario.track)
      ? 'run'
      : `${kind} lap`;
}

export function formatTarget(targets: MedalTargets | undefined, medal: Medal | undefined): string {
  const target = medal && targets?.[medal];
  return targets?.isScore ? String(target) : formatTime(target);
}
