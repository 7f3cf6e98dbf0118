import type { Signal } from '@preact/signals-core';
import type { Pause } from '../play/game.ts';

/** Past this, more pixels cost more than anyone can see. */
const MAX_PIXEL_RATIO = 3;

/** Calls `resize` now, and whenever the canvas changes size or moves to a screen of other density. */
export function followSize(
  canvas: HTMLCanvasElement,
  resize: (width: number, height: number, pixelRatio: number) => void,
): void {
  const measure = (): void => {
    const { clientWidth, clientHeight } = canvas.parentElement as HTMLElement;
    resize(
      Math.max(1, clientWidth),
      Math.max(1, clientHeight),
      Math.min(devicePixelRatio, MAX_PIXEL_RATIO),
    );
  };
  const followDensity = (): void => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, {
      once: true,
    });
  };
  followDensity();
  new ResizeObserver(measure).observe(canvas.parentElement as HTMLElement);
}

/** Pauses while the WebGL context is lost, and carries on as before when it is back. */
export function pauseWithoutGraphics(
  canvas: HTMLCanvasElement,
  pause: Signal<Pause | undefined>,
): void {
  let before: Pause | undefined;
  canvas.addEventListener('webglcontextlost', () => {
    before = pause.value;
    pause.value = 'graphics';
  });
  canvas.addEventListener('webglcontextrestored', () => {
    pause.value = before;
  });
}
