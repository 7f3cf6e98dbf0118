import { type Generator, random, randomBetween } from '../../sim/random.ts';
import { Variation } from './variation.ts';

interface Change {
  /** How often it is drawn, before anything is known of what pays. */
  odds: number;
  /** `size` is from −1 to 1. */
  apply(variation: Variation, size: number, generator: Generator): void;
}

const CHANGES: readonly Change[] = [
  { odds: 0.26, apply: shift },
  { odds: 0.15, apply: (variation, size) => (variation.turn = 0.4 * size) },
  { odds: 0.11, apply: (variation, size) => (variation.weave = 0.5 * size) },
  { odds: 0.14, apply: (variation, size) => (variation.steerLead = 20 * size) },
  { odds: 0.04, apply: (variation, size) => (variation.pedalLead = 30 * size) },
  { odds: 0.08, apply: (variation, size) => (variation.push = -2 * Math.abs(size)) },
  { odds: 0.09, apply: (variation, size) => (variation.push = 2 * Math.sqrt(Math.abs(size))) },
  { odds: 0.13, apply: smooth },
];

/** Ticks. */
const SHORTEST = 10;
const LENGTH_OCTAVES = 6;
const SIZE_OCTAVES = 7;
/** A kind is one change, in one octave of length and one of size. */
const KINDS = CHANGES.length * LENGTH_OCTAVES * SIZE_OCTAVES;
/** The chance of each further change in the same window. */
const COMPANY = 0.45;
const DRAWS_BETWEEN_REVIEWS = 200;
/** The share of its record that a kind keeps at a review. */
const MEMORY = 0.96;
/** Ticks of average success credited to every kind, so that none dies out. */
const GOODWILL = 1500;
/** Seconds; a rare large gain says little about the next try. */
const MOST_CREDIT = 0.02;

/** Draws variations, favouring the kinds that have lately gained the most for their ticks. */
export class Proposer {
  private readonly credits = new Float64Array(KINDS);
  private readonly costs = new Float64Array(KINDS);
  private readonly runningOdds = new Float64Array(KINDS);
  private kind = 0;
  private draws = 0;

  constructor(readonly generator: Generator) {}

  /** A variation somewhere in a drive of `ticks`. */
  draw(ticks: number): Variation {
    const { generator } = this;
    if (this.draws++ % DRAWS_BETWEEN_REVIEWS === 0) this.review();
    this.kind = this.drawKind();
    const octaves = Math.floor(this.kind / CHANGES.length);
    const variation = this.drawFeedback();
    variation.length = SHORTEST * inOctave(generator, octaves % LENGTH_OCTAVES);
    variation.from = Math.floor(randomBetween(generator, -0.6 * variation.length, ticks - 1));
    variation.fade = random(generator) < 0.6 ? 0.5 : randomBetween(generator, 0.05, 0.5);
    let size = 1 / inOctave(generator, Math.floor(octaves / LENGTH_OCTAVES));
    for (let kind = this.kind; ; kind = this.drawKind()) {
      const signed = random(generator) < 0.5 ? size : -size;
      CHANGES[kind % CHANGES.length].apply(variation, signed, generator);
      if (random(generator) >= COMPANY) return variation;
      size *= randomBetween(generator, 0.5, 1);
    }
  }

  /** No change, but some way of steering back to the path. */
  drawFeedback(): Variation {
    const { generator } = this;
    const variation = new Variation();
    variation.stiffness = 3 * inOctave(generator, Math.floor(2 * random(generator)));
    variation.speedHold = random(generator) < 0.15 ? randomBetween(generator, 0.02, 0.2) : 0;
    return variation;
  }

  /** Tells it the seconds that a try of its last variation gained, and the ticks that it took. */
  learn(gain: number, ticks: number): void {
    if (gain > 0) this.credits[this.kind] += Math.sqrt(Math.min(gain, MOST_CREDIT));
    this.costs[this.kind] += ticks;
  }

  private drawKind(): number {
    const { runningOdds } = this;
    const roll = random(this.generator) * runningOdds[KINDS - 1];
    let kind = 0;
    while (runningOdds[kind] < roll) kind++;
    return kind;
  }

  private review(): void {
    const { credits, costs } = this;
    let allCredit = 1e-9;
    let allCost = 1;
    for (let kind = 0; kind < KINDS; kind++) {
      allCredit += credits[kind] *= MEMORY;
      allCost += costs[kind] *= MEMORY;
    }
    let odds = 0;
    for (let kind = 0; kind < KINDS; kind++) {
      const rate = (credits[kind] + (GOODWILL * allCredit) / allCost) / (costs[kind] + GOODWILL);
      odds += rate * CHANGES[kind % CHANGES.length].odds;
      this.runningOdds[kind] = odds;
    }
  }
}

function shift(variation: Variation, size: number, generator: Generator): void {
  const most = (size * variation.length) / 4;
  variation.shiftX = randomBetween(generator, -most, most);
  variation.shiftY = randomBetween(generator, -most, most);
}

function smooth(variation: Variation, size: number, generator: Generator): void {
  variation.smoothing = Math.sqrt(Math.abs(size));
  variation.reach = 2 * inOctave(generator, Math.floor(4 * random(generator)));
}

/** From 2 to the power `octave`, up to twice that. */
function inOctave(generator: Generator, octave: number): number {
  return (1 << octave) * (1 + random(generator));
}
