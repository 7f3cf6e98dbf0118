// A drive cut into short pieces, each with how it answers small changes, measured in the real tick.

import { length } from '../../../sim/maths.ts';
import { DT } from '../../../sim/time.ts';
import type { Rig, Work } from '../rig.ts';
import { PEDAL, type Trace, VX, VY, WHEEL } from '../trace.ts';
import type { Clearance } from './clearance.ts';
import { INPUTS, LOCK, OUTPUTS, PUSH, SECONDS, STATES, TURN } from './inputs.ts';
import { deviate, Tracker } from './tracker.ts';

/** Ticks. */
const LENGTH = 12;
/** By how much each input is changed to measure its effect. */
const NUDGES = [0.05, 0.5, 0.5, 0.003, 0.02, 0.002, 0.02, 0.05, 0.06, 0.12];
/** Of a nudge: a control with less room than this is at its limit. */
const LEAST_ROOM = 0.3;
/** Ticks by which a changed last piece may overrun. */
const OVERRUN = 20;

export class Piece {
  /** The guide's wheel at the start and at the end, and its mean pedal. */
  readonly wheelBefore: number;
  readonly wheel: number;
  readonly pedal: number;
  /** For each input, each output's slope; and for each control, each output's second derivative. */
  readonly slopes = new Float64Array(INPUTS * OUTPUTS);
  readonly bows = new Float64Array((INPUTS - STATES) * OUTPUTS);
  readonly clearances: Clearance[] = [];
  readonly speed: number;

  constructor(
    guide: Trace,
    readonly from: number,
    readonly to: number,
  ) {
    let pedals = 0;
    for (let row = from + 1; row <= to; row++) pedals += guide.at(row, PEDAL);
    this.pedal = pedals / (to - from);
    this.wheelBefore = guide.at(from, WHEEL);
    this.wheel = guide.at(to, WHEEL);
    this.speed = length(guide.at(to, VX), guide.at(to, VY));
  }

  /** Where an input stands between its limits of −1 and 1; 0 for one that has none. */
  standingOf(input: number): number {
    if (input < STATES) return input === LOCK ? this.wheelBefore : 0;
    return input === TURN ? this.wheel : this.pedal;
  }
}

/** `phase`, from 0 to 1, moves the cuts, so that no change is kept from ever being made. */
export function cut(guide: Trace, phase: number, clearances: readonly Clearance[]): Piece[] {
  const pieces: Piece[] = [];
  let next = 0;
  for (let from = 0; from < guide.ticks; ) {
    const end = from + LENGTH + (from === 0 ? Math.floor(phase * LENGTH) : 0);
    const piece = new Piece(guide, from, end + LENGTH / 2 > guide.ticks ? guide.ticks : end);
    from = piece.to;
    while (next < clearances.length && clearances[next].row < from)
      piece.clearances.push(clearances[next++]);
    pieces.push(piece);
  }
  return pieces;
}

/** Fills in the pieces' slopes. */
export function* measure(pieces: readonly Piece[], guide: Trace, rig: Rig): Work {
  const tracker = new Tracker(rig, guide);
  const [plain, up, down] = [0, 1, 2].map(() => new Float64Array(OUTPUTS));

  /** Returns a number that differs between drives that met other ground or walls. */
  const drive = (piece: Piece, input: number, amount: number, out: Float64Array): number => {
    const { from, to } = piece;
    const isLast = to === guide.ticks;
    let met = 0;
    tracker.restore(from);
    if (input < STATES) deviate(rig.car, input, amount);
    tracker.begin(piece, input === TURN ? amount : 0, input === PUSH ? amount : 0);
    for (let row = from; row < to + (isLast ? OVERRUN : 0); row++) {
      tracker.step();
      if (isLast && rig.gatesPassed >= rig.gateCount) {
        out.fill(0)[SECONDS] = rig.car.finishTime;
        return 0;
      }
      met += rig.world.axles[0].front.ground.tail + rig.car.scrapeTicks;
    }
    tracker.measure(out);
    out[SECONDS] = -tracker.place * DT;
    return met;
  };

  for (const piece of pieces) {
    const met = drive(piece, TURN, 0, plain);
    /** The amount, or 0 if it is too small or takes the car over an edge, where slopes mean nothing. */
    const nudge = (input: number, amount: number, out: Float64Array): number =>
      Math.abs(amount) >= LEAST_ROOM * NUDGES[input] && drive(piece, input, amount, out) === met
        ? Math.abs(amount)
        : 0;
    for (let input = 0; input < INPUTS; input++) {
      const value = piece.standingOf(input);
      const more = nudge(input, Math.min(NUDGES[input], 1 - value), up);
      const isEnough = input < STATES && more > 0;
      const less = isEnough ? 0 : nudge(input, -Math.min(NUDGES[input], 1 + value), down);
      for (let output = 0; output < OUTPUTS && more + less > 0; output++) {
        const rise = more > 0 ? up[output] - plain[output] : 0;
        const fall = less > 0 ? down[output] - plain[output] : 0;
        piece.slopes[input * OUTPUTS + output] = (rise - fall) / (more + less);
        if (more > 0 && less > 0) {
          piece.bows[(input - STATES) * OUTPUTS + output] =
            (2 * (rise / more + fall / less)) / (more + less);
        }
      }
    }
    if (rig.meter.shouldPause()) yield;
  }
}
