import { MEDAL_NAMES, type Medal, nextMedal } from '../../race/medals.ts';
import { formatTarget } from '../kit/format.ts';
import { readout, type Subject, when } from './widget.ts';

/** A count, such as coins, passes its targets on the way. A time is known only at the finish. */
function target({ live, judge, showing: { world } }: Subject): Medal | undefined {
  const targets = live?.medals.targets.value;
  if (!targets) return undefined;
  const best = judge?.best('score');
  const record =
    best && judge?.isRecord(best) && !live.medals.areOfFixture ? best.value : undefined;
  const reached = targets.isScore
    ? Math.max(record ?? 0, world.mode.score?.of(world) ?? 0)
    : record;
  return nextMedal(targets, reached) ?? 'top';
}

/** In one of the smaller games, the next medal to aim for. */
export const gameMedal = when(
  ({ live }) => live?.medals.areOffered === true,
  readout({
    id: 'medal',
    label(subject) {
      const medal = target(subject);
      return medal ? `${MEDAL_NAMES[medal]} medal` : 'Medals need stock';
    },
    size: 'row',
    value: (subject) => formatTarget(subject.live?.medals.targets.value, target(subject)),
  }),
);
