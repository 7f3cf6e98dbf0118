export type Pen = CanvasRenderingContext2D;

/** Draws on a canvas that is kept off the graphics card, whose reset would wipe it. */
export function createPen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as Pen;
}
