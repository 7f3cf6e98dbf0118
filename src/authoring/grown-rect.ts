import { axisOf, centreOf, type Rect } from '../sim/geometry.ts';

/** Every place within `radius` of a rect, as it is cut by level lines. */
export class GrownRect {
  readonly top: number;
  readonly bottom: number;
  /** The span that the last `cut` or `cover` found. It is empty unless `left` is less than `right`. */
  left = 0;
  right = 0;
  private readonly x: number;
  private readonly y: number;
  /** Of a turn from 0 to under 90°, which with `w` and `h` gives the same shape. */
  private readonly cosine: number;
  private readonly sine: number;
  private readonly w: number;
  private readonly h: number;

  constructor(
    rect: Rect,
    private readonly radius: number,
  ) {
    ({ x: this.x, y: this.y } = centreOf(rect));
    const quarters = Math.floor((rect.angle ?? 0) / 90);
    const angle = (rect.angle ?? 0) - 90 * quarters;
    ({ x: this.cosine, y: this.sine } = angle ? axisOf({ ...rect, angle }) : { x: 1, y: 0 });
    [this.w, this.h] = quarters % 2 ? [rect.h, rect.w] : [rect.w, rect.h];
    const reach = (this.w * this.sine + this.h * this.cosine) / 2 + radius;
    this.top = this.y - reach;
    this.bottom = this.y + reach;
  }

  get isUpright(): boolean {
    return this.sine === 0;
  }

  /** Finds where it holds the whole height from one level to another. */
  cover(from: number, to: number): void {
    const { x, y } = this;
    if (from < this.top || to > this.bottom) {
      this.right = this.left;
      return;
    }
    // Half a turn maps its left side onto its right.
    this.left = x + Math.max(this.leftAt(from - y), this.leftAt(to - y));
    this.right = x - Math.max(this.leftAt(y - from), this.leftAt(y - to));
  }

  /** Finds where it has any of that height, as nearly as three levels show. */
  cut(from: number, to: number): void {
    const { x, y } = this;
    const [a, b] = [Math.max(from, this.top) - y, Math.min(to, this.bottom) - y];
    const middle = (a + b) / 2;
    this.left = x + Math.min(this.leftAt(a), this.leftAt(middle), this.leftAt(b));
    this.right = x - Math.min(this.leftAt(-a), this.leftAt(-middle), this.leftAt(-b));
  }

  /** From the centre. Going down, the left side is a corner, `h`, a corner, `w` and a corner. */
  private leftAt(level: number): number {
    const { cosine, sine, w, h, radius } = this;
    let x = (h * sine - w * cosine) / 2;
    let y = -(w * sine + h * cosine) / 2;
    if (level > y - radius * sine) {
      y += h * cosine;
      if (level <= y - radius * sine) return -(w / 2 + radius + level * sine) / cosine;
      x -= h * sine;
      if (sine > 0 && level > y + radius * cosine) {
        y += w * sine;
        if (level <= y + radius * cosine) return (level * cosine - h / 2 - radius) / sine;
        x += w * cosine;
      }
    }
    return x - Math.sqrt(Math.max(0, radius * radius - (level - y) * (level - y)));
  }
}
