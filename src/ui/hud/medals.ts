import { MEDAL_NAMES, type Medal, nextMedal } from '../../race/medals.ts';
import { formatTarget } from '../kit/format.ts';
import { readout, type Subject, when } from './widget.ts';

function target({ live, judge }: Subject): Medal | undefined {
  const targets = live?.medals.targets.value;
  const best = judge?.best(targets?.isScore ? 'drift' : 'standing');
  const record = best && judge?.isRecord(best) ? best.value : undefined;
  return targets && (nextMedal(targets, record) ?? 'top');
}

/** In a time trial or a drift run, the next medal to aim for. */
export const medalTarget = when(
  ({ live }) => live?.medals.areOffered === true,
  readout({
    id: 'medal',
    label(subject) {
      const medal = target(subject);
      return medal ? `${MEDAL_NAMES[medal]} medal` : 'Medals';
    },
    size: 'row',
    value: (subject) => formatTarget(subject.live?.medals.targets.value, target(subject)),
  }),
);
