import { DT } from '../time.ts';
import { GROUNDS, type GroundTraits } from './chassis.ts';

/** The share of the limit that the pedal aid lets a pedal use; a perfect foot gets it all. */
const AIDED_LIMIT = 0.96;
/** Multiples of the peak's slip over which grip falls to the tail. */
const FALL = 2;
/**
 * Seconds. A slip angle means nothing at a standstill, so it is measured against at least the speed
 * that the tyres' stiffness gives in this time. Any shorter, and they would overshoot within a tick.
 */
const SETTLING = 5 * DT;

/**
 * A pair of tyres for one tick. The model fills in the first fields and calls `grip`; afterwards, all
 * are there for the picture, the sound and the bench to read. They are no part of the state.
 */
export class Axle {
  ground: GroundTraits = GROUNDS.tarmac;
  /** Radians by which the wheels are turned to the right. */
  angle = 0;
  /** The share of the car's weight that it carries. With downforce, the two add up to more than 1. */
  load = 0.5;
  /** The radius of its friction circle, in u/s². */
  limit = 0.5;
  /** Units a second over the ground, along the wheels and to their right. */
  rolling = 0.5;
  sliding = 0.5;
  /** What the pedals ask of it, in u/s². */
  push = 0.5;
  /** The share of its cornering force that the pedal aid keeps from the pedals; 0 with no aid. */
  reserve = 0.5;
  /** The share of its cornering force that is left by wheels that are kept spinning for a slide. */
  bite = 0.5;
  isLocked = false;

  /** Its force along the wheels and to their right, in u/s². */
  along = 0.5;
  across = 0.5;
  /** The sine of its slip angle; positive when sliding to the right. */
  slip = 0.5;
  /** From 0 while it grips, to 1 when it is well past the peak, spinning or locked. */
  skid = 0.5;

  constructor() {
    // Beginning as fractions makes V8 store these fields unboxed from the start.
    this.rest();
  }

  rest(): void {
    this.bite = 1;
    this.rolling = this.sliding = this.push = this.reserve = 0;
    this.angle = this.along = this.across = this.slip = this.skid = 0;
  }

  grip(): void {
    const { limit, sliding, push } = this;
    const { peak, tail, locked } = this.ground;
    const rolling = Math.max(Math.abs(this.rolling), (limit / peak) * SETTLING);
    const speed = Math.sqrt(rolling * rolling + sliding * sliding);
    this.slip = sliding / speed;
    if (this.isLocked) {
      this.along = (-locked * limit * this.rolling) / speed;
      this.across = -locked * limit * this.slip;
      this.skid = Math.min(1, (Math.abs(this.rolling) + Math.abs(sliding)) / speed);
      return;
    }
    const slipped = Math.abs(this.slip) / peak;
    const fall = Math.min(1, (slipped - 1) / FALL);
    const curve = slipped < 1 ? slipped * (2 - slipped) : 1 - (1 - tail) * fall;
    const cornering = limit * curve * this.bite;
    const asked = Math.abs(push);
    const isOverwhelmed = this.reserve === 0 && asked > limit;
    const circle = isOverwhelmed ? limit * tail : limit;
    const kept = this.reserve * cornering;
    const most = this.reserve > 0 ? AIDED_LIMIT * Math.sqrt(limit * limit - kept * kept) : circle;
    // Wheels that spin or lock still push a little against the way that they slide.
    const along = Math.min(asked, isOverwhelmed ? most * (1 - 0.5 * Math.abs(this.slip)) : most);
    const across = Math.min(cornering, Math.sqrt(circle * circle - along * along));
    this.along = push < 0 ? -along : along;
    this.across = sliding > 0 ? -across : across;
    this.skid = isOverwhelmed ? 1 : Math.max(0, fall);
  }
}

export interface Axles {
  readonly front: Axle;
  readonly rear: Axle;
  /** From 0 to 1: how deep the car is in another's wake. */
  tow: number;
}

export function createAxles(): Axles {
  return { front: new Axle(), rear: new Axle(), tow: 0 };
}
