import { isAlone, readout, type Subject, when } from '../../../ui/hud/widget.ts';
import { NO_VALUE } from '../../../ui/kit/format.ts';
import type { Tally } from '../rules/drift/scorer.ts';

/** As of the moment on the screen, which in a replay is not the latest. */
export function tallyOf({ showing, index }: Subject): Tally | undefined {
  return showing.drifts?.[index]?.at(showing.world.state.tick);
}

export const driftScore = readout({
  id: 'drift',
  label: ({ showing }) =>
    showing.unranked && showing.names.length === 1 ? 'Drift score · unranked' : 'Drift score',
  size: 'hero',
  value: (subject) => String(tallyOf(subject)?.banked ?? 0),
});

/** The record, or the challenger's score while there is one. */
export const scoreToBeat = when(
  (subject) => isAlone(subject) && subject.judge !== undefined,
  readout({
    id: 'best-score',
    label: ({ live }) => (live?.challenger.value ? 'To beat' : 'Record'),
    size: 'row',
    value({ live, judge }) {
      const best = live?.challenger.value?.bests.drift ?? judge?.best('drift');
      return String(best?.value ?? NO_VALUE);
    },
  }),
);
