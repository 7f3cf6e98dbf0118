import { distanceToRect } from '../../../sim/geometry.ts';
import { DT } from '../../../sim/time.ts';
import { carOf, type Subject, type Widget } from '../../../ui/hud/widget.ts';
import { fill, h, onChange } from '../../../ui/kit/dom.ts';
import { type Craft, isFlying } from '../rules/craft.ts';
import { momentumRoundOval, OVAL } from '../rules/oval.ts';

/** In u²/s: about 40 u/s clockwise along the middle of the road. */
const WRONG_WAY = -8000;

type News = 'crashed' | 'wrong way' | 'gate behind';

function newsOf(subject: Subject): News | undefined {
  const craft = carOf<Craft>(subject);
  const { track } = subject.showing.world.course;
  const miss = subject.watch?.miss;
  if (craft.crashed) return 'crashed';
  if (!isFlying(craft)) return undefined;
  if (track === OVAL) return momentumRoundOval(craft) < WRONG_WAY ? 'wrong way' : undefined;
  if (!miss) return undefined;
  if (miss.kind === 'wrong way') return 'wrong way';
  // A craft can drift back from a gate that it never reached, so this lasts only while it recedes.
  const gate = track.checkpoints[craft.checkpoint];
  const next = distanceToRect(gate, craft.x + craft.vx * DT, craft.y + craft.vy * DT);
  return next > distanceToRect(gate, craft.x, craft.y) ? 'gate behind' : undefined;
}

/** Says that the craft has crashed, is going the wrong way, or is leaving its gate behind. */
export function notice(subject: Subject): Widget {
  const element = h('div', { class: 'callout warning', role: 'alert', 'data-hud': 'notice' });
  const write = onChange((news: News | undefined) => {
    const say = (headline: string, detail: string): void =>
      fill(element, h('strong', {}, headline), h('span', {}, detail));
    if (!news) fill(element);
    else if (news === 'crashed') fill(element, h('strong', {}, 'Crashed'));
    else say(news === 'wrong way' ? 'Wrong way' : 'Gate behind you', 'Follow the yellow arrow');
  });
  return { element, update: () => write(newsOf(subject)) };
}
