import type { Car } from '../sim/car.ts';
import { clamp } from '../sim/maths.ts';
import { type Generator, random, randomBetween } from '../sim/random.ts';
import type { World } from '../sim/world.ts';
import { MAX_OFFSET } from './line.ts';
import { LOOSE } from './manner.ts';
import type { Navigator } from './navigator.ts';
import { Intent, type Situation } from './pursuit.ts';
import { Rehearsal } from './rehearsal.ts';
import { Traffic } from './traffic.ts';

/** What sets one driver apart from another. */
export interface Character {
  /** Its share of the speeds at which a hard driver would go. */
  pace: number;
  /** Units to the right of the line that it keeps when nothing is in its way. */
  lane: number;
}

/** Units of road lost, above which a driver looks harder for a way out. */
const ALARM = 20;
/**
 * Rehearsals are most of what a driver costs. Among more cars than this it rehearses at every third
 * decision, or every other while it expects to miss a gate; among fewer, it tries more intents each time.
 */
const SMALL_FIELD = 4;
const GATE_WAIT = 2;
const CALM_WAIT = 3;
const CALM_TRIES = 1;
const ALARMED_TRIES = 2;
const GATE_TRIES = 4;

/** The most by which a calm driver varies each part of its intent. */
const DARING_STEP = 0.5;
const OFFSET_STEP = 17;
const FORESIGHT_STEP = 0.08;
/** How an alarmed driver varies it: units sideways, and how often it tries that or slowing. */
const SWERVE = 40;
const SWERVE_CHANCE = 0.8;
const LIFT_CHANCE = 0.8;
/** The share of its daring that is left after the deepest lift. */
const DEEPEST_LIFT = 0.4;
const LEAST_DARING = 0.1;
const LEAST_FORESIGHT = 0.12;
const MOST_FORESIGHT = 0.9;

/** The daring below which a driver is lifting. */
const LIFTING = 0.9;
/** How it pulls out to pass: units sideways, seconds ahead that it aims, and points ahead that it looks for room. */
const PULLING_OUT = 23;
const PASSING_FORESIGHT = 0.33;
const PASSING_POINTS = 10;

/** Units to the right. Two drivers who both keep right never dodge the same way. */
const PASSING_LANE = 4;

/** Improves a driver's intent a little at a time, by rehearsing a few others against it. */
export class Tactics {
  private intent = new Intent();
  private trial = new Intent();
  private wait = 0;
  private manner = LOOSE;
  private readonly traffic = new Traffic();
  private readonly rehearsal = new Rehearsal();

  constructor(
    private readonly character: Character,
    private readonly generator: Generator,
  ) {}

  /** Off the grid, each car keeps to its own file, or all would make for pole at once. */
  holdFile(car: Car, { line }: Navigator): void {
    const aside = (car.y - line.y[0]) * line.alongX[0] - (car.x - line.x[0]) * line.alongY[0];
    this.intent.offset = clamp(aside, -MAX_OFFSET, MAX_OFFSET);
  }

  choose(world: World, car: Car, situation: Situation): Intent {
    if (--this.wait > 0) return this.intent;
    const { cars } = world.state;
    this.traffic.watch(world, car, situation);
    const { manner } = situation;
    if (manner !== this.manner) this.intent.foresight = manner.foresight;
    this.manner = manner;
    let best = this.worth(car, this.intent, situation, Infinity);
    let { trouble, missesGate } = this.rehearsal;
    const { heldUpAt } = this.rehearsal;
    const mostDaring = situation.pace < 1 ? 1 : situation.dynamics.mostDaring;
    const effort = Math.max(1, 1 + SMALL_FIELD - cars.length);
    // The plain remedies come first: to pull out from behind a car, or to stop lifting.
    const hasRemedy = heldUpAt !== undefined || this.intent.daring < LIFTING;
    for (let tries = hasRemedy ? -1 : 0; tries < effort * triesFor(trouble, missesGate); tries++) {
      if (tries < 0) this.remedy(heldUpAt, situation.navigator);
      else this.vary(trouble > ALARM, missesGate, mostDaring);
      const worth = this.worth(car, this.trial, situation, trouble + ALARM);
      if (worth <= best) continue;
      best = worth;
      ({ trouble, missesGate } = this.rehearsal);
      [this.intent, this.trial] = [this.trial, this.intent];
    }
    this.wait = cars.length <= SMALL_FIELD ? 1 : missesGate ? GATE_WAIT : CALM_WAIT;
    return this.intent;
  }

  private worth(car: Car, intent: Intent, situation: Situation, tolerance: number): number {
    const { traffic } = this;
    // Among cars it must be ready to leave its lane, or it would never pass; and it may be pushed.
    const { wallMargin, laneCost } = traffic.isClear ? situation.manner : LOOSE;
    const score = this.rehearsal.score(car, intent, situation, traffic, wallMargin, tolerance);
    return score - laneCost * Math.abs(intent.offset - this.lane);
  }

  private get lane(): number {
    return this.traffic.hasOncoming ? PASSING_LANE : this.character.lane;
  }

  private remedy(heldUpAt: number | undefined, { line, point }: Navigator): void {
    const { intent, trial } = this;
    trial.daring = Math.max(1, intent.daring);
    trial.foresight = intent.foresight;
    trial.offset = intent.offset;
    if (heldUpAt === undefined) return;
    const ahead = Math.min(point + PASSING_POINTS, line.last);
    const left = Math.max(0, line.roomLeft[ahead] + heldUpAt);
    const right = Math.max(0, line.roomRight[ahead] - heldUpAt);
    const side = random(this.generator) * (left + right) < left ? -1 : 1;
    trial.offset = clamp(heldUpAt + side * PULLING_OUT, -MAX_OFFSET, MAX_OFFSET);
    trial.foresight = PASSING_FORESIGHT;
  }

  private vary(alarmed: boolean, missesGate: boolean, mostDaring: number): void {
    const { intent, trial, generator } = this;
    const roll = random(generator);
    const change = randomBetween(generator, -1, 1);
    trial.offset = intent.offset;
    trial.daring = intent.daring;
    trial.foresight = intent.foresight;
    if (alarmed && random(generator) < (missesGate ? 0.7 : 0.25)) {
      // Aiming nearer holds the line more tightly, often at no cost in speed.
      trial.foresight *= randomBetween(generator, 0.55, 1.1);
      trial.offset += OFFSET_STEP * change;
    } else if (alarmed) {
      if (roll < SWERVE_CHANCE) trial.offset = this.lane + change * SWERVE;
      trial.daring =
        roll > 1 - LIFT_CHANCE
          ? randomBetween(generator, DEEPEST_LIFT * intent.daring, 1.2)
          : Math.max(1, trial.daring);
      if (random(generator) < 0.5) trial.foresight = randomBetween(generator, 0.15, 0.55);
    } else if (intent.daring < 1 && roll < 0.6) {
      trial.daring += 0.5 * (1.2 + change);
    } else if (roll < 0.3) {
      trial.daring += DARING_STEP * (0.4 + change);
    } else if (roll < 0.65) {
      trial.offset += 0.3 * (this.lane - intent.offset) + OFFSET_STEP * change;
    } else {
      trial.foresight += 0.3 * (this.manner.foresight - intent.foresight) + FORESIGHT_STEP * change;
    }
    trial.offset = clamp(trial.offset, -MAX_OFFSET, MAX_OFFSET);
    trial.daring = clamp(trial.daring, LEAST_DARING, mostDaring);
    trial.foresight = clamp(trial.foresight, LEAST_FORESIGHT, MOST_FORESIGHT);
  }
}

function triesFor(trouble: number, missesGate: boolean): number {
  if (missesGate) return GATE_TRIES;
  return trouble > ALARM ? ALARMED_TRIES : CALM_TRIES;
}
