import { formatBest } from '../kit/format.ts';
import { isAlone, readout, when } from './widget.ts';

/** The record for a whole go, or the challenger's score while there is one to beat. */
export const bestScore = when(
  (subject) => isAlone(subject) && subject.judge !== undefined,
  readout({
    id: 'best-score',
    label: ({ live }) => (live?.challenger.value?.bests.score ? 'To beat' : 'Record'),
    size: 'row',
    value: ({ live, judge }) =>
      formatBest(live?.challenger.value?.bests.score ?? judge?.best('score')),
  }),
);
