import type GUI from 'lil-gui';
import { button } from '../kit/dom.ts';

/** Docks the panel in large windows and folds it away in small ones; returns the button for it. */
export function dock(gui: GUI, container: HTMLElement): HTMLElement {
  const toggle = button('Tuning', () => gui.open(container.hidden === true), { class: 'quiet' });
  const follow = (): void => {
    container.hidden = gui._closed;
    toggle.setAttribute('aria-expanded', String(!gui._closed));
  };
  gui.onOpenClose(follow);
  const roomy = matchMedia('(min-width: 900px) and (min-height: 600px)');
  roomy.addEventListener('change', () => gui.open(roomy.matches));
  gui.open(roomy.matches);
  follow();
  return toggle;
}
