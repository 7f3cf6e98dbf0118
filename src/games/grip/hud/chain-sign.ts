import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Subject, Widget } from '../../../ui/hud/widget.ts';
import { h, onChange, textWriter } from '../../../ui/kit/dom.ts';
import { LINK_TICKS, type Mishap, type Tally } from '../rules/drift/scorer.ts';
import { tallyOf } from './drift-readouts.ts';

/** Ticks for which the end of a chain stays up, unless another begins. */
const END_TICKS = 1.6 * TICKS_PER_SECOND;
/** The nearness that is called close, and the ticks for which the call outlasts its points. */
const CLOSE = 0.5;
const CLOSE_TICKS = 0.3 * TICKS_PER_SECOND;

const MISHAPS: Record<Mishap, string> = {
  wall: 'hit the wall',
  bump: 'hit a car',
  spin: 'spun',
  turn: 'turned back',
  recover: 'recovered',
};

interface Sign {
  state: 'running' | 'close' | 'banked' | 'lost';
  points: string;
  multiplier?: string;
  note: string;
}

function signOf(tally: Tally, tick: number): Sign | undefined {
  const { chain, multiplier, nearness, lastEnd } = tally;
  if (chain > 0) {
    const isClose = nearness >= CLOSE && tick - tally.tick < CLOSE_TICKS;
    return {
      state: isClose ? 'close' : 'running',
      points: String(chain),
      multiplier: `×${multiplier.toFixed(1)}`,
      note: isClose ? 'Close!' : 'Chain',
    };
  }
  if (!lastEnd || tick - lastEnd.tick >= END_TICKS) return undefined;
  const { points, mishap } = lastEnd;
  return mishap
    ? { state: 'lost', points: String(points), note: `Chain lost: ${MISHAPS[mishap]}` }
    : { state: 'banked', points: `+${points}`, note: 'Banked' };
}

/** The running chain, with the time left to link it, and then how it ended. */
export function chainSign(subject: Subject): Widget {
  const [points, multiplier, note] = [h('strong'), h('b'), h('span')];
  const fuse = h('i');
  const element = h(
    'div',
    { class: 'callout chain', 'data-hud': 'chain' },
    h('div', {}, points, multiplier),
    note,
    fuse,
  );
  const [writePoints, writeMultiplier, writeNote] = [points, multiplier, note].map(textWriter);
  const writeState = onChange((state: string) => {
    element.dataset.state = state;
  });
  const writeFuse = onChange((share: number) => {
    fuse.style.scale = `${share} 1`;
  });
  const update = (): void => {
    const { tick } = subject.showing.world.state;
    const tally = tallyOf(subject);
    const sign = tally && signOf(tally, tick);
    writeState(sign?.state ?? 'none');
    if (!sign) return;
    writePoints(sign.points);
    writeMultiplier(sign.multiplier ?? '');
    writeNote(sign.note);
    writeFuse(tally.chain > 0 ? Math.max(0, 1 - (tick - tally.tick) / LINK_TICKS) : 0);
  };
  return { element, update };
}
