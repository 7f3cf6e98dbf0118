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
