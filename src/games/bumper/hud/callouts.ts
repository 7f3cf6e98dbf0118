import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { carOf, type Subject, type Widget } from '../../../ui/hud/widget.ts';
import { fill, h } from '../../../ui/kit/dom.ts';
import { FIRST_ROAMING_WAVE } from '../rules/floor.ts';
import { FIRST_DASHING_WAVE } from '../rules/rivals.ts';
import { bumperWorldOf, type Dodgem } from '../rules/state.ts';

const WAVE_NEWS: Record<number, string> = {
  2: 'A rival marked ! is after you',
  3: 'Ram a rival to take its coins',
  [FIRST_ROAMING_WAVE]: 'The hazards start to move',
  [FIRST_DASHING_WAVE]: 'The rivals learn to dash',
};

/** Announces each wave after the first. */
export function waveFlash({ showing }: Subject): Widget {
  const world = bumperWorldOf(showing);
  const element = h('div', { class: 'split-flash' });
  let shown = world.state.wave;
  const update = (): void => {
    const { wave } = world.state;
    if (wave === shown + 1) {
      const news = h('span', {}, WAVE_NEWS[wave] ?? 'Faster and fiercer');
      fill(
        element,
        h('div', { class: 'callout lap', role: 'status' }, h('strong', {}, `Wave ${wave}`), news),
      );
    }
    shown = wave;
  };
  return { element, update };
}

/** Each change of health or coins floats up from the car. */
export function changes(subject: Subject): Widget {
  const { frame, world } = subject.showing;
  const element = h('div', { class: 'bumper-changes', 'aria-hidden': 'true' });
  let { health, coins } = carOf<Dodgem>(subject);
  let { tick } = world.state;

  const float = (change: number, kind: string, unit: string): void => {
    if (change === 0) return;
    const { x, y } = frame.poses[subject.index];
    const at = subject.project(x, y);
    const style = `left: ${at.x}px; top: ${at.y}px`;
    const animationend = (): void => note.remove();
    const text = `${change > 0 ? '+' : '−'}${Math.abs(change)}${unit}`;
    const note = h('b', { class: kind, style, animationend }, text);
    element.append(note);
  };
  const update = (): void => {
    const car = carOf<Dodgem>(subject);
    const elapsed = world.state.tick - tick;
    // A jump in a replay is no news.
    if (elapsed > 0 && elapsed < TICKS_PER_SECOND / 2) {
      float(car.health - health, car.health < health ? 'loss' : 'gain', ' ♥');
      float(car.coins - coins, 'coins', '');
    }
    ({ health, coins } = car);
    tick = world.state.tick;
  };
  return { element, update };
}
