import { createCar } from '../../../sim/car.ts';
import type { Course } from '../../../sim/course.ts';
import { atan2, cos, sin, TAU } from '../../../sim/maths.ts';
import { random } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { State } from '../../../sim/world.ts';
import { dealCoin, putDown } from './floor.ts';
import {
  arePlayersOut,
  type BumperState,
  type BumperWorld,
  createDodgem,
  FULL_HEALTH,
} from './state.ts';

export const WAVE_TICKS = 15 * TICKS_PER_SECOND;
/** For which a new rival is lowered, and a new hazard only warns. */
export const ARRIVAL_TICKS = 1.5 * TICKS_PER_SECOND;
/** Health that each new wave gives back to the players who are still in. */
const REPAIR = 25;
export const MAX_CARS = 8;
export const MAX_HAZARDS = 8;
export const COINS = 7;

/** The first wave is already in place, and the later waves' rivals wait off the floor. */
export function beginWaves(shared: State, course: Course): BumperState {
  const cars = shared.cars.map((car) => createDodgem(car, FULL_HEALTH));
  const players = cars.length;
  while (cars.length < MAX_CARS)
    cars.push({ ...createDodgem(createCar(cars[0]), 0), heldTicks: 1 });
  const coins = Array.from({ length: COINS }, () => ({ x: 0, y: 0, awayTicks: 1, since: 0 }));
  const state = { ...shared, cars, players, wave: 1, waveTicks: 0, coins, hazards: [] };
  bringIn(state, course, 0);
  for (const coin of coins) dealCoin(state, course, coin);
  return state;
}

export function advanceWaves({ state, course, paths }: BumperWorld): void {
  const { cars, players } = state;
  for (let index = players; index < cars.length; index++) {
    const rival = cars[index];
    // A wreck is taken off the floor once it has rolled to a stop.
    if (rival.health === 0 && rival.immuneTicks === 0) rival.heldTicks = 1;
    if (rival.health > 0 && rival.heldTicks > 0) rival.heldTicks--;
  }
  if (arePlayersOut(state) || ++state.waveTicks < WAVE_TICKS) return;
  state.wave++;
  state.waveTicks = 0;
  bringIn(state, course, ARRIVAL_TICKS);
  for (let index = 0; index < cars.length; index++) {
    const car = cars[index];
    if (car.heldTicks > 0) paths[index].begin(car);
    if (index < players && car.health > 0) car.health = Math.min(FULL_HEALTH, car.health + REPAIR);
  }
}

/** Each wave has one more rival and one more hazard, and brings back the rivals that were out. */
function bringIn(state: BumperState, course: Course, delay: number): void {
  const { cars, players, hazards, wave } = state;
  const { w, h } = course.track.size;
  for (const rival of cars.slice(players, players + wave + 1)) {
    if (rival.health > 0 || !putDown(state, course, rival)) continue;
    rival.heading = atan2(h / 2 - rival.y, w / 2 - rival.x);
    rival.health = FULL_HEALTH;
    rival.heldTicks = delay;
    rival.vx = rival.vy = rival.immuneTicks = 0;
  }
  while (hazards.length < Math.min(MAX_HAZARDS, wave + 2)) {
    const angle = TAU * random(state);
    const hazard = { x: 0, y: 0, dx: cos(angle), dy: sin(angle), warningTicks: delay };
    if (!putDown(state, course, hazard)) return;
    hazards.push(hazard);
  }
}
