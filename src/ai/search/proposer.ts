import { type Generator, random, randomBetween } from '../../sim/random.ts';
import type { Change, Technique } from './technique.ts';
import { inOctave, Variation } from './variation.ts';

/** Ticks. */
const SHORTEST = 10;
const LENGTH_OCTAVES = 6;
const SIZE_OCTAVES = 7;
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
  private readonly changes: readonly Change[];
  /** A kind is one change, in one octave of length and one of size. */
  private readonly kinds: number;
  private readonly credits: Float64Array;
  private readonly costs: Float64Array;
  private readonly runningOdds: Float64Array;
  private kind = 0;
  private draws = 0;

  constructor(
    readonly technique: Technique,
    readonly generator: Generator,
  ) {
    this.changes = technique.changes;
    this.kinds = this.changes.length * LENGTH_OCTAVES * SIZE_OCTAVES;
    this.credits = new Float64Array(this.kinds);
    this.costs = new Float64Array(this.kinds);
    this.runningOdds = new Float64Array(this.kinds);
  }

  /** A variation somewhere in a drive of `ticks`. */
  draw(ticks: number): Variation {
    const { generator } = this;
    if (this.draws++ % DRAWS_BETWEEN_REVIEWS === 0) this.review();
    this.kind = this.drawKind();
    const octaves = Math.floor(this.kind / this.changes.length);
    const variation = this.drawFeedback();
    variation.length = SHORTEST * inOctave(generator, octaves % LENGTH_OCTAVES);
    variation.from = Math.floor(randomBetween(generator, -0.6 * variation.length, ticks - 1));
    variation.fade = random(generator) < 0.6 ? 0.5 : randomBetween(generator, 0.05, 0.5);
    let size = 1 / inOctave(generator, Math.floor(octaves / LENGTH_OCTAVES));
    for (let kind = this.kind; ; kind = this.drawKind()) {
      const signed = random(generator) < 0.5 ? size : -size;
      this.changes[kind % this.changes.length].apply(variation, signed, generator);
      if (random(generator) >= COMPANY) return variation;
      size *= randomBetween(generator, 0.5, 1);
    }
  }

  /** No change, but some way of steering back to the path. */
  drawFeedback(): Variation {
    const variation = new Variation();
    this.technique.drawFeedback(variation, this.generator);
    return variation;
  }

  /** Tells it the seconds that a try of its last variation gained, and the ticks that it took. */
  learn(gain: number, ticks: number): void {
    if (gain > 0) this.credits[this.kind] += Math.sqrt(Math.min(gain, MOST_CREDIT));
    this.costs[this.kind] += ticks;
  }

  private drawKind(): number {
    const { runningOdds } = this;
    const roll = random(this.generator) * runningOdds[this.kinds - 1];
    let kind = 0;
    while (runningOdds[kind] < roll) kind++;
    return kind;
  }

  private review(): void {
    const { credits, costs } = this;
    let allCredit = 1e-9;
    let allCost = 1;
    for (let kind = 0; kind < this.kinds; kind++) {
      allCredit += credits[kind] *= MEMORY;
      allCost += costs[kind] *= MEMORY;
    }
    let odds = 0;
    for (let kind = 0; kind < this.kinds; kind++) {
      const rate = (credits[kind] + (GOODWILL * allCredit) / allCost) / (costs[kind] + GOODWILL);
      odds += rate * this.changes[kind % this.changes.length].odds;
      this.runningOdds[kind] = odds;
    }
  }
}
