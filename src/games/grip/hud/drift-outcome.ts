import type { Showing } from '../../../race/showing.ts';
import type { Outcome } from '../../../ui/hud/presentation.ts';
import type { DriftScorer } from '../rules/drift/scorer.ts';

function highlightsOf({ bestChain, longestSlide }: DriftScorer): string {
  return `Best chain ${bestChain} · longest slide ${longestSlide.toFixed(1)} s`;
}

function soloOutcome(drift: DriftScorer): Outcome {
  const { score, lost } = drift;
  const details = [
    score + lost > 0
      ? highlightsOf(drift)
      : 'Only slides through bends score. Keep the throttle on as you steer.',
  ];
  if (lost > 0) details.push(`${lost} lost in broken chains`);
  return { headline: 'Finished', details };
}

/** Among several players the highest score wins, of those that reached the finish. */
export function driftOutcome({ drifts = [], names, retired }: Showing): Outcome {
  const runs = drifts.flatMap((drift, car) =>
    drift ? { drift, name: names[car], isRetired: retired?.has(car) === true } : [],
  );
  if (runs.length === 1) return soloOutcome(runs[0].drift);
  runs.sort((a, b) => Number(a.isRetired) - Number(b.isRetired) || b.drift.score - a.drift.score);
  const details = runs.map(({ drift, name, isRetired }) =>
    isRetired ? `${name}: retired` : `${name}: ${drift.score} points. ${highlightsOf(drift)}`,
  );
  const [first, second] = runs;
  if (first.isRetired) return { headline: 'Retired', details };
  const isTie = !second.isRetired && second.drift.score === first.drift.score;
  return {
    headline: isTie ? 'A tie' : `${first.name} wins`,
    figure: `${first.drift.score} points`,
    details,
  };
}
