import type { Car } from '../sim/car.ts';
import { clamp } from '../sim/maths.ts';
import { type Generator, random, randomBetween } from '../sim/random.ts';
import { MAX_OFFSET } from './line.ts';
import { Intent, type Situation } from './pursuit.ts';
import { Rehearsal } from './rehearsal.ts';
import { Traffic } from './traffic.ts';

/** What sets one driver apart from another. */
export interface Character {
  /** Shares of the tuning's cruising speed and of the line's speed limits. */
  speed: number;
  daring: number;
  /** The most by which it exceeds its limits, where a rehearsal shows that it can. */
  maxPace: number;
  /** Units to the right of the line that it keeps when nothing is in its way. */
  lane: number;
}

/** Units of road lost, above which a driver looks harder for a way out. */
const ALARM = 20;
const CALM_TRIES = 1;
const ALARMED_TRIES = 4;
const LEAST_PACE = 0.15;
const LEAST_FORESIGHT = 0.12;
const MOST_FORESIGHT = 0.9;
/** Units of road that it gives up for each unit away from its own lane. */
const LANE_COST = 0.15;

/** Improves a driver's intent a little at each decision, by rehearsing a few others against it. */
export class Tactics {
  private intent = new Intent();
  private trial = new Intent();
  private readonly traffic = new Traffic();
  private readonly rehearsal = new Rehearsal();

  constructor(
    private readonly character: Character,
    private readonly generator: Generator,
  ) {}

  choose(cars: readonly Car[], car: Car, situation: Situation): Intent {
    this.traffic.watch(cars, car, situation);
    let best = this.worth(car, this.intent, situation);
    let { trouble } = this.rehearsal;
    for (let tries = 0; tries < (trouble > ALARM ? ALARMED_TRIES : CALM_TRIES); tries++) {
      this.vary(trouble > ALARM);
      const worth = this.worth(car, this.trial, situation);
      if (worth <= best) continue;
      best = worth;
      trouble = this.rehearsal.trouble;
      [this.intent, this.trial] = [this.trial, this.intent];
    }
    return this.intent;
  }

  private worth(car: Car, intent: Intent, situation: Situation): number {
    const score = this.rehearsal.score(car, intent, situation, this.traffic);
    return score - LANE_COST * Math.abs(intent.offset - this.character.lane);
  }

  private vary(alarmed: boolean): void {
    const { intent, trial, generator, character } = this;
    const roll = random(generator);
    const change = randomBetween(generator, -1, 1);
    trial.offset = intent.offset;
    trial.pace = intent.pace;
    trial.foresight = intent.foresight;
    if (alarmed) {
      if (roll < 0.7) trial.offset = change * MAX_OFFSET;
      if (roll > 0.4) trial.pace = randomBetween(generator, LEAST_PACE, 1.1);
      if (random(generator) < 0.5) trial.foresight = randomBetween(generator, 0.15, 0.45);
    } else if (intent.pace < 1 && roll < 0.6) {
      trial.pace += 0.25 * (1.2 + change);
    } else if (roll < 0.3) {
      trial.pace += 0.3 * (0.4 + change);
    } else if (roll < 0.65) {
      trial.offset += 0.3 * (character.lane - intent.offset) + 12 * change;
    } else {
      trial.foresight += 0.2 * change;
    }
    trial.offset = clamp(trial.offset, -MAX_OFFSET, MAX_OFFSET);
    trial.pace = clamp(trial.pace, LEAST_PACE, character.maxPace);
    trial.foresight = clamp(trial.foresight, LEAST_FORESIGHT, MOST_FORESIGHT);
  }
}
