// JavaScript engines disagree in the last bits of Math.sin and its kin. These use only operations
// that IEEE 754 defines exactly, so a drive gives the same bits everywhere.

export const TAU = 2 * Math.PI;
const QUARTER_TURN = Math.PI / 2;
const TAN_SIXTEENTH_TURN = Math.SQRT2 - 1;

/** Taylor series, good to 1e-11 within an eighth of a turn of zero. */
function sinNearZero(angle: number): number {
  const s = angle * angle;
  const tail = 1 / 362880 - s * (1 / 39916800);
  return angle * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
}

function cosNearZero(angle: number): number {
  const s = angle * angle;
  const tail = 1 / 40320 - s * (1 / 3628800 - s * (1 / 479001600));
  return 1 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * tail)));
}

function shiftedSin(angle: number, quarterTurns: number): number {
  const nearest = Math.floor(angle * (1 / QUARTER_TURN) + 0.5);
  const rest = angle - nearest * QUARTER_TURN;
  const quadrant = nearest + quarterTurns;
  const value = quadrant & 1 ? cosNearZero(rest) : sinNearZero(rest);
  return quadrant & 2 ? 0 - value : value;
}

export function sin(angle: number): number {
  return shiftedSin(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSin(angle, 1);
}

/** Taylor series, good to 1e-10 up to the tangent of a sixteenth of a turn. */
function atanNearZero(z: number): number {
  const s = z * z;
  const tail = 1 / 13 - s * (1 / 15 - s * (1 / 17 - s * (1 / 19 - s * (1 / 21))));
  return z * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * tail))))));
}

export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const steep = up > across;
  const short = steep ? across : up;
  const long = steep ? up : across;
  if (long === 0) return 0;
  const wide = short > long * TAN_SIXTEENTH_TURN;
  let angle = atanNearZero(wide ? (short - long) / (short + long) : short / long);
  if (wide) angle += Math.PI / 4;
  if (steep) angle = QUARTER_TURN - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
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
