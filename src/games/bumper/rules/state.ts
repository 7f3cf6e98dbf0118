import type { Car } from '../../../sim/car.ts';
import type { Point } from '../../../sim/geometry.ts';
import type { State, World } from '../../../sim/world.ts';
import type { BumperTuning } from './tuning.ts';

declare module '../../../sim/events.ts' {
  interface EventValues {
    coin: 'nothing';
    hit: 'nothing';
    dash: 'nothing';
    crash: 'nothing';
    loot: 'the coins taken';
  }
}

export const FULL_HEALTH = 100;

/** A rival that is off the floor, or still being lowered onto it, has `heldTicks`. */
export interface Dodgem extends Car {
  health: number;
  coins: number;
  /** Cars that its rams have put out. */
  knockouts: number;
  /** Ticks left of the immunity from its last hit. */
  immuneTicks: number;
  /** Radians through which that hit turned it. */
  spun: number;
  /** Ticks until it can dash again. */
  dashTicks: number;
}

export interface Coin extends Point {
  /** Ticks until it is put down somewhere new; 0 while it lies on the floor. */
  awayTicks: number;
  /** The tick at which it was put down. */
  since: number;
}

interface Hazard extends Point {
  /** The way that it goes in the waves where hazards roam: a unit vector. */
  dx: number;
  dy: number;
  /** Ticks of warning left before it can hurt. */
  warningTicks: number;
}

export interface BumperState extends State<Dodgem> {
  /** The first this many cars take commands from outside; the rest are rivals. */
  players: number;
  /** From 1. */
  wave: number;
  /** Ticks since the wave began. */
  waveTicks: number;
  coins: Coin[];
  hazards: Hazard[];
}

export type BumperWorld = World<BumperState, BumperTuning>;

/** For the page's code, which is handed any mode's world but is only ever shown this one's. */
export function bumperWorldOf({ world }: { world: World }): BumperWorld {
  return world as unknown as BumperWorld;
}

export function createDodgem(car: Car, health: number): Dodgem {
  return { ...car, health, coins: 0, knockouts: 0, spun: 0, immuneTicks: 0, dashTicks: 0 };
}

/** Whether it is on the floor and not out. */
export function isRunning(car: Dodgem): boolean {
  return car.health > 0 && car.heldTicks === 0;
}

export function arePlayersOut({ cars, players }: BumperState): boolean {
  for (let index = 0; index < players; index++) if (cars[index].health > 0) return false;
  return true;
}
