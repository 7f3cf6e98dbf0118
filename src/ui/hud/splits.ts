import { gatesPassed } from '../../race/timing.ts';
import { clamp } from '../../sim/maths.ts';
import { fill, h, onChange } from '../kit/dom.ts';
import { formatDelta, formatTime, toneOf } from '../kit/format.ts';
import type { Subject, Widget } from './widget.ts';

const ROWS = 4;

/** The gates around the next one, each with its latest split against the best lap. */
export function splits({ showing, index, judge }: Subject): Widget {
  const element = h('div', { class: 'splits', 'data-hud': 'splits' });
  const gates = showing.world.course.track.checkpoints.length;
  const rows = Math.min(ROWS, gates);

  // After the finish there is no next gate, and the last lap stays on show.
  const nextOf = (passed: number): number =>
    passed > 0 && passed === showing.world.laps * gates ? gates : passed % gates;

  const row = (gate: number, passed: number): HTMLElement => {
    const next = nextOf(passed);
    const lap = (passed - next) / gates - (gate < next ? 0 : 1);
    const delta = judge?.deltas[lap * gates + gate];
    return h(
      'div',
      { class: gate === next ? 'next' : gate < next ? 'passed' : '' },
      h('span', {}, gate === gates - 1 ? 'Finish' : `Gate ${gate + 1}`),
      h('span', { class: toneOf(delta) }, delta === undefined ? '' : formatDelta(delta)),
      h('span', {}, formatTime(lap < 0 ? undefined : showing.timings[index].split(lap, gate))),
    );
  };

  const write = onChange((passed: number) => {
    const first = clamp(nextOf(passed) - rows + 1, 0, gates - rows);
    fill(element, ...Array.from({ length: rows }, (_, i) => row(first + i, passed)));
  });
  return { element, update: () => write(gatesPassed(showing.world, index)) };
}
