import { type Generator, random, randomBetween } from '../../sim/random.ts';

const SHORTEST = 8;
const LENGTH_OCTAVES = 5;
const SIZE_OCTAVES = 7;

/** A change to a window of a drive, and how firmly the car is led back to the drive after it. */
export class Variation {
  /** The window, in ticks of the drive. It may overhang either end. */
  from = 0;
  length = 0;
  /** Radians added to the heading: one way throughout, and one way and then the other. */
  turn = 0;
  weave = 0;
  /** Ticks by which the steering and the pedals act sooner. */
  steerLead = 0;
  pedalLead = 0;
  /** Added to the pedal. */
  push = 0;
  /** The share by which the heading moves to the mean of those `reach` ticks before and after. */
  smoothing = 0;
  reach = 0;
  /** The share of the window over which the change fades in, and again out. */
  fade = 0.5;
  /** Radians a second: the frequency of the spring that pulls the car back to the drive's path. */
  stiffness = 3;
  /** Pedal for each unit a second by which the car is slower than the drive was. */
  speedHold = 0;

  /** Draws a change that starts or overlaps somewhere in the first `ticks`. */
  draw(generator: Generator, ticks: number): void {
    this.length = SHORTEST * overOctaves(generator, LENGTH_OCTAVES);
    this.from = Math.floor(randomBetween(generator, -0.6 * this.length, ticks - 4));
    this.fade = random(generator) < 0.6 ? 0.5 : randomBetween(generator, 0.05, 0.5);
    this.turn = this.weave = this.steerLead = this.pedalLead = this.push = this.smoothing = 0;
    const size = 1 / overOctaves(generator, SIZE_OCTAVES);
    do this.addChange(generator, size * randomBetween(generator, 0.5, 1));
    while (random(generator) < 0.35);
    this.drawFeedback(generator);
  }

  drawFeedback(generator: Generator): void {
    this.stiffness = 1.2 * overOctaves(generator, 2);
    this.speedHold = random(generator) < 0.15 ? randomBetween(generator, 0.02, 0.2) : 0;
  }

  scale(factor: number): void {
    this.turn *= factor;
    this.weave *= factor;
    this.steerLead *= factor;
    this.pedalLead *= factor;
    this.push *= factor;
    this.smoothing *= factor;
  }

  private addChange(generator: Generator, size: number): void {
    const signed = random(generator) < 0.5 ? size : -size;
    const roll = random(generator);
    if (roll < 0.3) this.turn = 0.4 * signed;
    else if (roll < 0.52) this.weave = 0.5 * signed;
    else if (roll < 0.66) this.steerLead = 20 * signed;
    else if (roll < 0.7) this.pedalLead = 30 * signed;
    else if (roll < 0.78) this.push = -2 * size;
    else if (roll < 0.87) this.push = 2 * Math.sqrt(size);
    else {
      this.smoothing = Math.sqrt(size);
      this.reach = 2 * overOctaves(generator, 4);
    }
  }
}

/** From 1 to 2 to the power `octaves`, as often in one octave as in another. */
function overOctaves(generator: Generator, octaves: number): number {
  return (1 << Math.floor(random(generator) * octaves)) * (1 + random(generator));
}
