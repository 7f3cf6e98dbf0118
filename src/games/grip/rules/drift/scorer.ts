// Drift scoring watches a world from outside its tick. Records and links hold scores, so it is frozen.

import { type Car, speedOf } from '../../../../sim/car.ts';
import { distance } from '../../../../sim/geometry.ts';
import { atan2, cos, sin } from '../../../../sim/maths.ts';
import { DT, TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { World } from '../../../../sim/world.ts';
import { Front } from './front.ts';
import { MARK_SPACING, type Way, wayOf } from './way.ts';
import { isSliding, nearnessOf, sideOf, worthOf } from './worth.ts';

/** Ticks between looks at a car. */
const SAMPLE_TICKS = 4;
/** Ticks without points after which a chain is banked. */
export const LINK_TICKS = 1.5 * TICKS_PER_SECOND;
/** Ticks after a mishap in which nothing scores, so that bouncing along a wall earns nothing. */
const SETTLE_TICKS = 0.5 * TICKS_PER_SECOND;
/** Radians of the way's bends, slid through, that add a tenth to a chain's multiplier. */
const MULTIPLIER_TURN = Math.PI / 10;
const MOST_MULTIPLIER = 3;
/** Units a second: of closing, from which a bump is a hit, and of going backwards, which is a spin. */
const HARD_BUMP = 40;
const SPIN_SPEED = 10;
/** Radians from the way's direction at which a sliding car has turned back, as in a circle. */
const TURNED_BACK = 0.75 * Math.PI;
/** Units from the way beyond which a car is not on it. */
const OFF_THE_WAY = 150;

export type Mishap = 'wall' | 'bump' | 'spin' | 'turn' | 'recover';

/** How a chain ended: it was banked, unless a mishap lost it. */
export interface ChainEnd {
  tick: number;
  points: number;
  mishap?: Mishap;
}

/** A car's score from one tick on. Points are whole numbers. */
export interface Tally {
  tick: number;
  banked: number;
  /** The running chain's points, before its multiplier. */
  chain: number;
  multiplier: number;
  /** From 0 to 1, as the chain last grew. */
  nearness: number;
  lastEnd?: ChainEnd;
}

const NO_CHAIN = { chain: 0, multiplier: 1, nearness: 0 };

/** One car's drift score, up to its finish. Call `afterTick` after every tick of its world. */
export class DriftScorer {
  /** The most points that one chain banked. */
  bestChain = 0;
  /** The points of the chains that mishaps ended. */
  lost = 0;
  /** Seconds of the longest unbroken slide that scored, from its first points to its last. */
  longestSlide = 0;
  /** Each differs from the one before. The last is the present. */
  private readonly tallies: Tally[] = [{ tick: 0, banked: 0, ...NO_CHAIN }];
  private readonly way: Way;
  private readonly front: Front;
  /** The running chain's points, unrounded, and the radians of bends that it has slid through. */
  private points = 0;
  private turned = 0;
  private settledAt = 0;
  /** While the car is sliding, with the tick of its first points. */
  private slide: { scoredAt?: number } | undefined;

  constructor(
    world: World,
    private readonly car: number,
  ) {
    this.way = wayOf(world.course);
    this.front = new Front(this.way);
  }

  get score(): number {
    return this.scoreAt(this.now.tick);
  }

  /** The score of a drive that ends with this tick, which banks its chain. */
  scoreAt(tick: number): number {
    const tally = this.at(tick);
    return tally.banked + valueOfChain(tally);
  }

  /** As it stood after a tick. */
  at(tick: number): Tally {
    const { tallies } = this;
    let [low, high] = [0, tallies.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (tallies[middle].tick <= tick) low = middle;
      else high = middle;
    }
    return tallies[low];
  }

  afterTick(world: World): void {
    const { tick, cars } = world.state;
    const car = cars[this.car];
    if (car.finishTime > 0) {
      this.endChain(tick);
      return;
    }
    const hit = this.hitIn(world);
    if (hit) this.suffer(tick, hit);
    if (tick % SAMPLE_TICKS !== 0) return;

    const passed = car.lap * world.course.track.checkpoints.length + car.checkpoint;
    this.front.follow(passed, speedOf(car) * SAMPLE_TICKS * DT);
    const isSideways = isSliding(car);
    if ((isSideways || this.points > 0) && isGoingBackwards(car)) this.suffer(tick, 'spin');
    if (isSideways && tick >= this.settledAt) this.scoreSlide(world, car);
    else this.slide = undefined;
    if (tick - this.now.tick >= LINK_TICKS) this.endChain(tick);
  }

  private get now(): Tally {
    return this.tallies[this.tallies.length - 1];
  }

  private hitIn({ events, state }: World): Mishap | undefined {
    // Only a scrape's first touch is an event.
    if (state.cars[this.car].scrapeTicks > 0) return 'wall';
    for (let i = 0; i < events.count; i++) {
      const { kind, car, value } = events.list[i];
      if (car === this.car && (kind === 'recover' || (kind === 'bump' && value >= HARD_BUMP)))
        return kind;
    }
    return undefined;
  }

  private scoreSlide({ course, state: { tick } }: World, car: Car): void {
    const { way, front } = this;
    if (!this.slide) front.catchUp(car);
    this.slide ??= {};
    const isOnGrass = course.surfaces.under(car)?.kind === 'grass';
    const side = sideOf(car);
    let nearness: number | undefined;
    const before = this.points;
    for (let mark = front.pass(car); mark !== undefined; mark = front.pass(car)) {
      if (isOnGrass || !this.isOpenTo(car, mark)) continue;
      nearness ??= nearnessOf(car, course);
      const worth = worthOf(car, nearness, way.bendNear(front.leg, mark, side));
      if (worth === 0) continue;
      this.points += MARK_SPACING * worth;
      this.turned += Math.max(0, side * way.turnBetween(front.leg, mark, mark + 1));
    }
    if (this.points > 0 && this.angleToWay(car, front.mark) > TURNED_BACK)
      this.suffer(tick, 'turn');
    if (nearness === undefined || this.points <= before) return;
    this.slide.scoredAt ??= tick;
    this.longestSlide = Math.max(this.longestSlide, (tick - this.slide.scoredAt) * DT);
    const tenths = Math.floor(this.turned / MULTIPLIER_TURN);
    const multiplier = Math.min((10 + tenths) / 10, MOST_MULTIPLIER);
    this.tallies.push({ ...this.now, tick, chain: Math.ceil(this.points), multiplier, nearness });
  }

  /** Whether a mark is new ground, which the car is near and is passing forwards. */
  private isOpenTo(car: Car, mark: number): boolean {
    const { way } = this;
    const { leg } = this.front;
    return (
      this.angleToWay(car, mark) < Math.PI / 2 &&
      distance(car, way.markAt(leg, mark)) <= OFF_THE_WAY &&
      !way.isRepeatAt(leg, mark)
    );
  }

  /** Radians between the car's travel and the way at a mark. */
  private angleToWay({ vx, vy }: Car, mark: number): number {
    const { x, y } = this.way.directionAt(this.front.leg, mark);
    return Math.abs(atan2(x * vy - y * vx, x * vx + y * vy));
  }

  private suffer(tick: number, mishap: Mishap): void {
    this.settledAt = tick + SETTLE_TICKS;
    this.endChain(tick, mishap);
  }

  private endChain(tick: number, mishap?: Mishap): void {
    if (this.points === 0) return;
    const { banked } = this.now;
    const points = valueOfChain(this.now);
    const kept = mishap ? 0 : points;
    this.bestChain = Math.max(this.bestChain, kept);
    this.lost += points - kept;
    this.points = this.turned = 0;
    const lastEnd = { tick, points, mishap };
    this.tallies.push({ tick, banked: banked + kept, ...NO_CHAIN, lastEnd });
  }
}

/** Only a two-axle car has a drift score. */
export function driftScorerFor(world: World, car: number): DriftScorer | undefined {
  return world.vehicles[car].chassis && new DriftScorer(world, car);
}

function valueOfChain({ chain, multiplier }: Tally): number {
  return Math.round(chain * multiplier);
}

function isGoingBackwards({ vx, vy, heading }: Car): boolean {
  return vx * cos(heading) + vy * sin(heading) < -SPIN_SPEED;
}
