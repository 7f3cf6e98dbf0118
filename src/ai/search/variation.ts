import { type Generator, random, randomBetween } from '../../sim/random.ts';
import type { Trace } from './trace.ts';

/** A change to a window of a drive, and how firmly the car is led back to the drive's path. */
export class Variation {
  /** The window, in ticks of the drive. It may overhang either end. */
  from = 0;
  length = 0;
  /** The share of the window over which the change fades in, and again out. */
  fade = 0.5;
  /** Added to Classic's heading or another car's steering: one way throughout, and one way and then the other. */
  turn = 0;
  weave = 0;
  /** Units by which the path moves over the ground. Only this can move a hairpin as a whole. */
  shiftX = 0;
  shiftY = 0;
  /** Ticks by which the steering and the pedals act sooner. */
  steerLead = 0;
  pedalLead = 0;
  /** Added to the pedal. */
  push = 0;
  /** The share by which that moves to its mean of `reach` ticks before and after. */
  smoothing = 0;
  reach = 0;
  /** Radians a second: the frequency of the spring that pulls the car back to the path. */
  stiffness = 5;
  /** Pedal for each unit a second by which the car is slower than the drive was. */
  speedHold = 0;

  // Only a two-axle car uses the rest.
  /** Units by which the path moves to its right. */
  aside = 0;
  /** The share by which the car aims to be faster than the drive was. */
  hurry = 0;
  /** 1 pulls the handbrake in the middle of the window, and −1 lets it go. */
  handbrake = 0;
  /** From 0 to 1: how far the nose's direction stands for the car's, which catches a slide sooner. */
  poise = 0;
  /** Pedal given up for each full lock that the path would need beyond the first. */
  lift = 0;

  /** Whether the change is to the controls themselves, which feedback would only undo. */
  get steersFreely(): boolean {
    return this.turn !== 0 || this.weave !== 0 || this.steerLead !== 0 || this.smoothing !== 0;
  }

  get pedalsFreely(): boolean {
    return this.push !== 0 || this.pedalLead !== 0;
  }

  /** Whether the opposite change is worth a try. */
  get hasOpposite(): boolean {
    return this.push === 0 && this.smoothing === 0 && this.handbrake === 0;
  }

  /** How much of the change applies at a row: 0 outside the window, and 1 in its middle. */
  weightAt(row: number): number {
    const through = (row - this.from) / this.length;
    const ramp = Math.min(Math.max(Math.min(through, 1 - through) / this.fade, 0), 1);
    return ramp * ramp * (3 - 2 * ramp);
  }

  /** What turning, weaving and smoothing at full weight add to a column of the guide. */
  addedTo(guide: Trace, column: number, row: number): number {
    const { from, turn, weave, smoothing, reach } = this;
    const added = turn + weave * (2 - (4 * (row - from)) / this.length);
    if (smoothing === 0) return added;
    const mean = (guide.sample(row - reach, column) + guide.sample(row + reach, column)) / 2;
    return added + smoothing * (mean - guide.sample(row, column));
  }

  scale(factor: number): void {
    this.turn *= factor;
    this.weave *= factor;
    this.shiftX *= factor;
    this.shiftY *= factor;
    this.steerLead *= factor;
    this.pedalLead *= factor;
    this.push *= factor;
    this.aside *= factor;
    this.hurry *= factor;
    this.smoothing *= factor;
  }
}

export function shift(variation: Variation, size: number, generator: Generator): void {
  const most = (size * variation.length) / 4;
  variation.shiftX = randomBetween(generator, -most, most);
  variation.shiftY = randomBetween(generator, -most, most);
}

export function smooth(variation: Variation, size: number, generator: Generator): void {
  variation.smoothing = Math.sqrt(Math.abs(size));
  variation.reach = 2 * inOctave(generator, Math.floor(4 * random(generator)));
}

/** From 2 to the power `octave`, up to twice that. */
export function inOctave(generator: Generator, octave: number): number {
  return (1 << octave) * (1 + random(generator));
}
