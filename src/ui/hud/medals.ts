import { MEDAL_NAMES, type Medal, nextMedal } from '../../race/medals.ts';
import { formatTime } from '../kit/format.ts';
import { readout, type Subject, when } from './widget.ts';

function target({ live, judge }: Subject): Medal | undefined {
  const best = judge?.best('standing');
  const times = live?.medals.times.value;
  return (
    times && (nextMedal(times, best && judge?.isRecord(best) ? best.value : undefined) ?? 'top')
  );
}

/** In a time trial, the next medal to aim for. */
export const medalTarget = when(
  ({ live }) => live?.medals.areOffered === true,
  readout({
    id: 'medal',
    label(subject) {
      const medal = target(subject);
      return medal ? `${MEDAL_NAMES[medal]} medal` : 'Medals';
    },
    size: 'row',
    value(subject) {
      const medal = target(subject);
      return formatTime(medal && subject.live?.medals.times.value?.[medal]);
    },
  }),
);
