import { MEDALS, type Medal, type MedalTimes, medalFor, nextMedal } from '../../race/medals.ts';
import { h } from '../kit/dom.ts';
import { formatTime } from '../kit/format.ts';
import { readout, type Subject, when } from './widget.ts';

const NAMES: Record<Medal, string> = {
  top: 'Slipline',
  gold: 'Gold',
  silver: 'Silver',
  bronze: 'Bronze',
};

function target({ game, judge }: Subject): Medal | undefined {
  const best = judge?.best('standing');
  const times = game.medalTimes.value;
  return (
    times && (nextMedal(times, best && judge?.isRecord(best) ? best.value : undefined) ?? 'top')
  );
}

/** In a time trial, the next medal to aim for. */
export const medalTarget = when(
  ({ game, judge, showing }) =>
    judge !== undefined && game.choice.value.play === 'trial' && showing.world.laps === 1,
  readout({
    id: 'medal',
    label(subject) {
      const medal = target(subject);
      return medal ? `${NAMES[medal]} medal` : 'Medals';
    },
    size: 'row',
    value(subject) {
      const medal = target(subject);
      return formatTime(medal && subject.game.medalTimes.value?.[medal]);
    },
  }),
);

/** The four medals with their times, marking those that a lap has earned. */
export function medalRow(times: MedalTimes, time: number | undefined): HTMLElement {
  const won = medalFor(times, time);
  const medals = MEDALS.toReversed().map((medal) => {
    const isEarned = time !== undefined && time <= times[medal];
    return h(
      'li',
      { class: `${medal} ${isEarned ? 'earned' : ''} ${medal === won ? 'won' : ''}` },
      h(
        'i',
        { role: 'img', 'aria-label': isEarned ? 'Earned' : 'Not earned' },
        isEarned ? '✓' : '',
      ),
      h('b', {}, NAMES[medal]),
      formatTime(times[medal]),
    );
  });
  return h('ul', { class: 'medals', 'data-medal': won ?? 'none' }, ...medals);
}
