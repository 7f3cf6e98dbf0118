import type { Signal } from '@preact/signals-core';
import type { Pause } from '../../race/game.ts';

/** Past this, more pixels cost more than anyone can see. */
const MAX_PIXEL_RATIO = 3;

/**
 * Calls `resize` now, and whenever the canvas changes size or moves to a screen of other density.
 * Returns the function that stops it.
 */
export function followSize(
  canvas: HTMLCanvasElement,
  resize: (width: number, height: number, pixelRatio: number) => void,
): () => void {
  const holder = canvas.parentElement as HTMLElement;
  const stopping = new AbortController();
  const measure = (): void => {
    const { clientWidth, clientHeight } = holder;
    if (clientWidth * clientHeight > 0)
      resize(clientWidth, clientHeight, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
  };
  const followDensity = (): void => {
    measure();
    const options = { once: true, signal: stopping.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      followDensity,
      options,
    );
  };
  followDensity();
  const observer = new ResizeObserver(measure);
  observer.observe(holder);
  return () => {
    stopping.abort();
    observer.disconnect();
  };
}

/** Pauses while the WebGL context is lost, and carries on as before when it is back. */
export function pauseWithoutGraphics(
  canvas: HTMLCanvasElement,
  pause: Signal<Pause | undefined>,
): void {
  let before: Pause | undefined;
  // These events do not bubble, so they are caught on their way down, whichever canvas is in place.
  const holder = canvas.parentElement as HTMLElement;
  const onLost = (): void => {
    before = pause.value;
    pause.value = 'graphics';
  };
  const onRestored = (): void => {
    pause.value = before;
  };
  holder.addEventListener('webglcontextlost', onLost, true);
  holder.addEventListener('webglcontextrestored', onRestored, true);
}
