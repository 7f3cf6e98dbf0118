// The best change to every piece's controls at once, by dynamic programming from the finish backwards.

import { clamp } from '../../../sim/maths.ts';
import { DT } from '../../../sim/time.ts';
import { edgeCharge, edgeCurve, edgeSlope, HASTE, warinessOf } from './charges.ts';
import { ACROSS, ASIDE, INPUTS, LOCK, OUTPUTS, PUSH, SECONDS, STATES, TURN } from './inputs.ts';
import type { Piece } from './pieces.ts';

export interface Terms {
  /** Units that the drive should keep from edges. */
  gap: number;
  /** −1, unless the car may not brake. */
  leastPedal: number;
}

/** What one piece is to do, and what that is expected to bring. */
export class Step {
  /** The change of each control, and its further change for each part of a deviation. */
  turn = 0;
  push = 0;
  readonly gains = new Float64Array(2 * STATES);
  /** The slope and curvature of the seconds from here to the finish, against the deviation here. */
  readonly slope = new Float64Array(STATES);
  readonly curve = new Float64Array(STATES * STATES);
  /** See `expected`. */
  linear = 0;
  square = 0;

  constructor(
    readonly piece: Piece,
    readonly caution: number,
    readonly terms: Terms,
  ) {}

  /** The seconds that a share of the change is expected to add. */
  expected(share: number): number {
    return share * (this.linear + share * this.square);
  }

  /** Adds the controls to inputs that hold a deviation. */
  control(inputs: Float64Array, share: number): void {
    let turn = share * this.turn;
    let push = share * this.push;
    for (let i = 0; i < STATES; i++) {
      turn += this.gains[i] * inputs[i];
      push += this.gains[STATES + i] * inputs[i];
    }
    inputs[TURN] = this.possibleTurn(turn);
    inputs[PUSH] = this.possiblePush(push);
  }

  possibleTurn(turn: number): number {
    return clamp(turn, -1 - this.piece.wheel, 1 - this.piece.wheel);
  }

  possiblePush(push: number): number {
    return clamp(push, this.terms.leastPedal - this.piece.pedal, 1 - this.piece.pedal);
  }

  /** The seconds that a deviation here is expected to add by the finish. */
  outlook(deviation: Float64Array): number {
    let sum = 0;
    for (let i = 0; i < STATES; i++) {
      let half = 0;
      for (let j = 0; j < STATES; j++) half += this.curve[i * STATES + j] * deviation[j];
      sum += deviation[i] * (this.slope[i] + half / 2);
    }
    return sum;
  }

  /** What the plan charges for wariness, which is no real time. */
  wariness(inputs: Float64Array): number {
    let sum = 0;
    for (let i = 0; i < INPUTS; i++) sum += warinessOf(i, this.caution) * inputs[i] * inputs[i];
    return sum / 2;
  }

  /** What these inputs add to the charges for edges and for haste. */
  charge(inputs: Float64Array): number {
    const { clearances, from, wheel, wheelBefore } = this.piece;
    const { gap } = this.terms;
    const more = inputs[TURN] - inputs[LOCK];
    let sum = HASTE * more * (wheel - wheelBefore + more / 2);
    for (const { row, left, right } of clearances) {
      const aside = inputs[ASIDE] + inputs[ACROSS] * (row - from) * DT;
      sum += edgeCharge(left + aside, gap) - edgeCharge(left, gap);
      sum += edgeCharge(right - aside, gap) - edgeCharge(right, gap);
    }
    return sum;
  }
}

// A piece's cost with all that follows it, against its inputs.
const slope = new Float64Array(INPUTS);
const curve = new Float64Array(INPUTS * INPUTS);
const carried = new Float64Array(STATES);

/** Fills in the steps. */
export function plan(steps: readonly Step[]): void {
  for (let index = steps.length - 1; index >= 0; index--) {
    expand(steps[index], steps[index + 1]);
    addEdges(steps[index]);
    addHaste(steps[index].piece);
    choose(steps[index]);
  }
}

function expand({ piece, caution }: Step, next: Step | undefined): void {
  const { slopes, bows } = piece;
  curve.fill(0);
  for (let i = 0; i < INPUTS; i++) {
    slope[i] = slopes[i * OUTPUTS + SECONDS];
    let bow = i < STATES ? 0 : bows[(i - STATES) * OUTPUTS + SECONDS];
    for (let a = 0; next && a < STATES; a++) {
      slope[i] += slopes[i * OUTPUTS + a] * next.slope[a];
      if (i >= STATES) bow += bows[(i - STATES) * OUTPUTS + a] * next.slope[a];
      carried[a] = 0;
      for (let b = 0; b < STATES; b++)
        carried[a] += next.curve[a * STATES + b] * slopes[i * OUTPUTS + b];
    }
    for (let j = 0; next && j <= i; j++) {
      let sum = 0;
      for (let a = 0; a < STATES; a++) sum += slopes[j * OUTPUTS + a] * carried[a];
      curve[i * INPUTS + j] = curve[j * INPUTS + i] = sum;
    }
    curve[i * INPUTS + i] += Math.max(bow, 0) + warinessOf(i, caution);
  }
  // Going slantwise is further.
  curve[ACROSS * INPUTS + ACROSS] +=
    ((piece.to - piece.from) * DT) / (piece.speed * piece.speed + 100);
}

function addEdges({ piece, terms: { gap } }: Step): void {
  for (const { row, left, right } of piece.clearances) {
    const later = (row - piece.from) * DT;
    const push = edgeSlope(left, gap) - edgeSlope(right, gap);
    const stiffness = edgeCurve(left, gap) + edgeCurve(right, gap);
    slope[ASIDE] += push;
    slope[ACROSS] += push * later;
    curve[ASIDE * INPUTS + ASIDE] += stiffness;
    curve[ASIDE * INPUTS + ACROSS] += stiffness * later;
    curve[ACROSS * INPUTS + ASIDE] += stiffness * later;
    curve[ACROSS * INPUTS + ACROSS] += stiffness * later * later;
  }
}

function addHaste({ wheel, wheelBefore }: Piece): void {
  slope[TURN] += HASTE * (wheel - wheelBefore);
  slope[LOCK] -= HASTE * (wheel - wheelBefore);
  curve[TURN * INPUTS + TURN] += HASTE;
  curve[LOCK * INPUTS + LOCK] += HASTE;
  curve[TURN * INPUTS + LOCK] -= HASTE;
  curve[LOCK * INPUTS + TURN] -= HASTE;
}

/** The turn `u` and push `v` of least cost. A control that ends at its limit gets no feedback. */
function choose(step: Step): void {
  const { gains } = step;
  const uu = curve[TURN * INPUTS + TURN];
  const uv = curve[TURN * INPUTS + PUSH];
  const vv = curve[PUSH * INPUTS + PUSH];
  const determinant = uu * vv - uv * uv;
  let u = 0;
  let v = step.possiblePush((uv * slope[TURN] - uu * slope[PUSH]) / determinant);
  let [steers, pedals] = [true, true];
  for (let pass = 0; pass < 4; pass++) {
    const turn = -(slope[TURN] + uv * v) / uu;
    u = step.possibleTurn(turn);
    const push = -(slope[PUSH] + uv * u) / vv;
    v = step.possiblePush(push);
    steers = u === turn;
    pedals = v === push;
  }
  step.turn = u;
  step.push = v;
  step.linear = u * slope[TURN] + v * slope[PUSH];
  step.square = (uu * u * u + vv * v * v) / 2 + uv * u * v;
  for (let i = 0; i < STATES; i++) {
    const byU = curve[TURN * INPUTS + i];
    const byV = curve[PUSH * INPUTS + i];
    const both = steers && pedals;
    gains[i] = both ? (uv * byV - vv * byU) / determinant : steers ? -byU / uu : 0;
    gains[STATES + i] = both ? (uv * byU - uu * byV) / determinant : pedals ? -byV / vv : 0;
    step.slope[i] = slope[i] + byU * u + byV * v;
  }
  for (let i = 0; i < STATES; i++) {
    for (let j = 0; j <= i; j++) {
      step.curve[i * STATES + j] = step.curve[j * STATES + i] =
        curve[i * INPUTS + j] +
        curve[TURN * INPUTS + i] * gains[j] +
        curve[PUSH * INPUTS + i] * gains[STATES + j];
    }
  }
}
