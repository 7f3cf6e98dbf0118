// JavaScript engines disagree in the last bits of Math.sin and its kin. These use only operations
// that IEEE 754 defines exactly, so a drive gives the same bits everywhere.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
const TAN_SIXTEENTH_TURN = Math.SQRT2 - 1;

/**
 * Converts between an angle and a vector in place. V8 allocates every fraction that is passed to or
 * from a call which it has not inlined, so the tick uses this rather than the functions below.
 */
export class Direction {
  x = 1;
  y = 0;
  heading = 0;

  /** Becomes the unit vector along a heading. */
  face({ heading }: { heading: number }): this {
    const quadrant = Math.floor(heading * (1 / QUARTER_TURN) + 0.5);
    const rest = heading - quadrant * QUARTER_TURN;
    // Taylor series, good to 1e-11 within an eighth of a turn of zero.
    const s = rest * rest;
    const sinTail = 1 / 362880 - s * (1 / 39916800);
    const sine = rest * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * sinTail))));
    const cosTail = 1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600));
    const cosine = 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * cosTail)));
    const x = quadrant & 1 ? sine : cosine;
    const y = quadrant & 1 ? cosine : sine;
    this.x = (quadrant + 1) & 2 ? 0 - x : x;
    this.y = quadrant & 2 ? 0 - y : y;
    this.heading = heading;
    return this;
  }

  /** Sets `heading` to that of the vector, or to 0 if it has no length. */
  measure(): this {
    const across = Math.abs(this.x);
    const up = Math.abs(this.y);
    const steep = up > across;
    const short = steep ? across : up;
    const long = steep ? up : across;
    const wide = short > long * TAN_SIXTEENTH_TURN;
    const z = long === 0 ? 0 : wide ? (short - long) / (short + long) : short / long;
    // Taylor series, good to 1e-10 up to the tangent of a sixteenth of a turn.
    const s = z * z;
    const tail = 1 / 11 - s * (1 / 13 - s * (1 / 15 - s * (1 / 17 - s * (1 / 19 - s * (1 / 21)))));
    let angle = z * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * tail)))));
    if (wide) angle += Math.PI / 4;
    if (steep) angle = QUARTER_TURN - angle;
    if (this.x < 0) angle = Math.PI - angle;
    this.heading = this.y < 0 ? 0 - angle : angle;
    return this;
  }
}

const scratch = new Direction();

export function sin(angle: number): number {
  scratch.heading = angle;
  return scratch.face(scratch).y;
}

export function cos(angle: number): number {
  scratch.heading = angle;
  return scratch.face(scratch).x;
}

export function atan2(y: number, x: number): number {
  scratch.x = x;
  scratch.y = y;
  return scratch.measure().heading;
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The same direction, from −π to π. */
export function wrapAngle(angle: number): number {
  if (angle <= Math.PI && angle >= -Math.PI) return angle;
  return angle - TAU * Math.floor(angle / TAU + 0.5);
}

export function toRadians(degrees: number): number {
  return (degrees / 180) * Math.PI;
}

export function toDegrees(radians: number): number {
  return (radians / Math.PI) * 180;
}
