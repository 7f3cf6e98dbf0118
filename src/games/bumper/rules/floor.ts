import type { Course } from '../../../sim/course.ts';
import { distance, type Point } from '../../../sim/geometry.ts';
import { randomBetween } from '../../../sim/random.ts';
import { DT } from '../../../sim/time.ts';
import { clearanceAt } from '../../../sim/walls.ts';
import { HAZARD_REACH } from './hits.ts';
import { type BumperState, type BumperWorld, type Coin, isRunning } from './state.ts';

/** Units from a coin to a car's centre. */
const COIN_REACH = 18;
const COIN_AWAY_TICKS = 60;
/** Units that a new thing keeps from walls and from other things, and twice that from players. */
const ELBOW_ROOM = 42;
const TRIES = 40;
export const FIRST_ROAMING_WAVE = 4;
/** Units a second that each wave adds to the hazards' speed, and the most that they reach. */
const ROAM_STEP = 10;
const MAX_ROAM = 120;

const spot: Point = { x: 0, y: 0 };

/** Moves a thing to a random free spot. False, and it stays, if none turned up. */
export function putDown(state: BumperState, { track, walls }: Course, thing: Point): boolean {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    spot.x = randomBetween(state, 0, track.size.w);
    spot.y = randomBetween(state, 0, track.size.h);
    if (clearanceAt(walls, spot.x, spot.y, ELBOW_ROOM) < ELBOW_ROOM || isCrowded(state)) continue;
    thing.x = spot.x;
    thing.y = spot.y;
    return true;
  }
  return false;
}

function isCrowded({ cars, players, hazards, coins }: BumperState): boolean {
  for (let index = 0; index < cars.length; index++) {
    const room = index < players ? 2 * ELBOW_ROOM : ELBOW_ROOM;
    if (cars[index].health > 0 && distance(cars[index], spot) < room) return true;
  }
  for (const hazard of hazards) if (distance(hazard, spot) < ELBOW_ROOM) return true;
  for (const coin of coins)
    if (coin.awayTicks === 0 && distance(coin, spot) < ELBOW_ROOM) return true;
  return false;
}

export function dealCoin(state: BumperState, course: Course, coin: Coin): void {
  coin.awayTicks = putDown(state, course, coin) ? 0 : COIN_AWAY_TICKS;
  coin.since = state.tick;
}

/** Each coin goes to the nearest car that reaches it. */
export function collectCoins({ state, course, events }: BumperWorld): void {
  for (const coin of state.coins) {
    if (coin.awayTicks > 0) {
      if (coin.awayTicks === 1) dealCoin(state, course, coin);
      else coin.awayTicks--;
      continue;
    }
    let taker = -1;
    let reach = COIN_REACH;
    for (let index = 0; index < state.cars.length; index++) {
      const gap = distance(state.cars[index], coin);
      if (gap >= reach || !isRunning(state.cars[index])) continue;
      taker = index;
      reach = gap;
    }
    if (taker < 0) continue;
    state.cars[taker].coins++;
    coin.awayTicks = COIN_AWAY_TICKS;
    events.add('coin', taker, coin, 0);
  }
}

/** Units a second. */
function roamSpeed(wave: number): number {
  return Math.min(MAX_ROAM, ROAM_STEP * Math.max(0, wave + 1 - FIRST_ROAMING_WAVE));
}

/** Roaming hazards turn back short of the walls, so that they cannot pin a car to one. */
export function moveHazards({ state, course: { walls } }: BumperWorld): void {
  const step = roamSpeed(state.wave) * DT;
  const berth = 2 * HAZARD_REACH;
  for (const hazard of state.hazards) {
    if (hazard.warningTicks > 0) hazard.warningTicks--;
    if (hazard.warningTicks > 0 || step === 0) continue;
    const x = hazard.x + hazard.dx * step;
    if (clearanceAt(walls, x, hazard.y, berth) < berth) hazard.dx = -hazard.dx;
    else hazard.x = x;
    const y = hazard.y + hazard.dy * step;
    if (clearanceAt(walls, hazard.x, y, berth) < berth) hazard.dy = -hazard.dy;
    else hazard.y = y;
  }
}
