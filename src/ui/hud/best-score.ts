import { formatBest } from '../kit/format.ts';
import { isAlone, readout, when } from './widget.ts';

/** The record for a whole go, or the challenger's score while there is one to beat. */
export const bestScore = when(
  (subject) => isAlone(subject) && subject.judge !== undefined,
  readout({
    id: 'best-score',
    label: ({ game }) => (game.challenger.value?.bests.score ? 'To beat' : 'Record'),
    size: 'row',
    value: ({ game, judge }) =>
      formatBest(game.challenger.value?.bests.score ?? judge?.best('score')),
  }),
);
