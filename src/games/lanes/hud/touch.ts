import type { Subject, Widget } from '../../../ui/hud/widget.ts';
import { h, onChange } from '../../../ui/kit/dom.ts';
import { withholdClick } from '../../../ui/kit/withhold-click.ts';
import './touch.css';

type Side = 'left' | 'right';

/** CSS pixels sideways that make a swipe. */
const SWIPE = 24;

/** Two buttons, and swipes anywhere else on the picture. Each tap or swipe is one press. */
export function touchControls({ live, pad }: Subject): Widget | undefined {
  if (!live || !pad) return undefined;
  const press = (side: Side): void => {
    if (live.isDriving()) pad.tap(side);
  };

  // A button acts as it is touched: waiting for the click would cost a tenth of a second.
  const buttonFor = (side: Side): HTMLElement =>
    h('button', {
      type: 'button',
      class: side,
      'aria-label': `Move ${side}`,
      pointerdown(event) {
        if ((event as PointerEvent).button === 0) press(side);
      },
      click(event) {
        // Only a keyboard or a screen reader clicks with no pointer.
        if ((event as PointerEvent).detail === 0 && !(event as PointerEvent).pointerType)
          press(side);
      },
    });
  const element = h('div', { class: 'lane-controls' }, buttonFor('left'), buttonFor('right'));

  /** Where each pointer went down, until it has made its one swipe. */
  const origins = new Map<number, PointerEvent>();
  element.addEventListener('pointerdown', (event) => {
    if (event.target !== element || event.button !== 0) return;
    origins.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const origin = origins.get(pointerId);
    if (!origin) return;
    const across = clientX - origin.clientX;
    if (Math.abs(across) < Math.max(SWIPE, Math.abs(clientY - origin.clientY))) return;
    origins.delete(pointerId);
    press(across < 0 ? 'left' : 'right');
  });
  element.addEventListener('lostpointercapture', ({ pointerId }) => origins.delete(pointerId));
  element.addEventListener('touchend', withholdClick);
  // A long press would open the browser's menu.
  element.addEventListener('contextmenu', (event) => event.preventDefault());

  const show = onChange((isShown: boolean) => {
    element.hidden = !isShown;
    origins.clear();
  });
  return { element, update: () => show(live.isDriving()) };
}
