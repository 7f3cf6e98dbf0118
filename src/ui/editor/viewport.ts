import { signal } from '@preact/signals-core';
import type { Point, Rect, Size } from '../../sim/geometry.ts';
import { clamp } from '../../sim/maths.ts';

/** CSS pixels for each unit. */
const MIN_ZOOM = 0.01;
const MAX_ZOOM = 12;
/** CSS pixels left round what is fitted. */
const MARGIN = 28;

/** Which part of the ground the map shows. */
export class Viewport {
  /** In CSS pixels. */
  readonly size = signal<Size>({ w: 1, h: 1 });
  /** The point of the ground in the middle, and the pixels for each unit. */
  readonly lens = signal({ x: 0, y: 0, zoom: 1 });

  toGround({ x, y }: Point): Point {
    const [lens, { w, h }] = [this.lens.value, this.size.value];
    return { x: lens.x + (x - w / 2) / lens.zoom, y: lens.y + (y - h / 2) / lens.zoom };
  }

  toScreen({ x, y }: Point): Point {
    const [lens, { w, h }] = [this.lens.value, this.size.value];
    return { x: w / 2 + (x - lens.x) * lens.zoom, y: h / 2 + (y - lens.y) * lens.zoom };
  }

  fit({ x, y, w, h }: Rect): void {
    const room = this.size.peek();
    const zoom = Math.min((room.w - 2 * MARGIN) / w, (room.h - 2 * MARGIN) / h);
    this.lens.value = { x: x + w / 2, y: y + h / 2, zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM) };
  }

  /** Zooms by a factor while carrying the ground under one pixel to another: a drag, a wheel or a pinch. */
  carry(from: Point, to: Point, factor = 1): void {
    const held = this.toGround(from);
    const { w, h } = this.size.peek();
    const zoom = clamp(this.lens.peek().zoom * factor, MIN_ZOOM, MAX_ZOOM);
    this.lens.value = {
      x: held.x - (to.x - w / 2) / zoom,
      y: held.y - (to.y - h / 2) / zoom,
      zoom,
    };
  }

  /** Brings a point to the middle, unless it can be seen already. */
  reveal(point: Point): void {
    const [{ x, y }, { w, h }] = [this.toScreen(point), this.size.peek()];
    if (x < 0 || y < 0 || x > w || y > h)
      this.lens.value = { ...this.lens.peek(), x: point.x, y: point.y };
  }

  zoomBy(factor: number): void {
    const middle = { x: this.size.peek().w / 2, y: this.size.peek().h / 2 };
    this.carry(middle, middle, factor);
  }
}
