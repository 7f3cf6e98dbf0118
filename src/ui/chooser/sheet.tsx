import './chooser.css';
import type { ComponentChildren, JSX } from 'preact';
import { moveFocus } from '../../input/focus-moves.ts';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The arrows move among the pictures as a gamepad does, and leave a slider its own two. */
function steerFocus(event: KeyboardEvent): void {
  const way = ARROWS[event.code];
  if (!way || event.altKey || (way[0] && event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  moveFocus(...way);
}

/** A dialog's content of pictures, which scroll above a footer that stays in sight. */
export function Sheet(props: {
  class?: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within
    <div class={`chooser ${props.class ?? ''}`} onKeyDown={steerFocus}>
      <div class="scroller">{props.children}</div>
      <footer>{props.footer}</footer>
    </div>
  );
}
