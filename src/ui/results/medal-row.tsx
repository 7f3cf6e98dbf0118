import type { JSX } from 'preact';
import { earns, MEDAL_NAMES, MEDALS, type MedalTargets, medalFor } from '../../race/medals.ts';
import { formatTarget } from '../kit/format.ts';

/** The four medals with their targets, marking those that a result has earned. */
export function MedalRow({
  targets,
  result,
}: {
  targets: MedalTargets;
  result?: number;
}): JSX.Element {
  const won = medalFor(targets, result);
  return (
    <ul class="medals" data-medal={won ?? 'none'}>
      {MEDALS.toReversed().map((medal) => {
        const isEarned = earns(targets, medal, result);
        return (
          <li class={`${medal} ${isEarned ? 'earned' : ''} ${medal === won ? 'won' : ''}`}>
            <i role="img" aria-label={isEarned ? 'Earned' : 'Not earned'}>
              {isEarned && '✓'}
            </i>
            <b>{MEDAL_NAMES[medal]}</b>
            {formatTarget(targets, medal)}
          </li>
        );
      })}
    </ul>
  );
}
