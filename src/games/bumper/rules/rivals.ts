import { ACTION, type Command, command } from '../../../sim/command.ts';
import { distance, type Point } from '../../../sim/geometry.ts';
import { Direction, length, wrapAngle } from '../../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { clearanceAt } from '../../../sim/walls.ts';
import { type BumperState, type BumperWorld, type Dodgem, isRunning } from './state.ts';

/** Each rival spends the end of every cycle hunting; their cycles are staggered. */
const CYCLE_TICKS = 9 * TICKS_PER_SECOND;
const STAGGER_TICKS = 409;
/** Nobody is hunted at the very start. */
const GRACE_TICKS = 4 * TICKS_PER_SECOND;
/** From this wave, one more rival in each can dash. */
export const FIRST_DASHING_WAVE = 5;
/** Seconds by which a rival looks ahead of itself and of its prey. */
const FORESIGHT = 0.25;
/** Units. */
const HAZARD_BERTH = 52;
const WALL_BERTH = 30;
const DASH_RANGE = 75;

const wish = new Direction();
const ahead = new Direction();

/** Whether a rival is after a player rather than coins. Later waves hunt for longer. */
export function isHunting({ tick, wave, players, cars }: BumperState, index: number): boolean {
  if (index < players || tick < GRACE_TICKS || !isRunning(cars[index])) return false;
  const phase = ((tick + index * STAGGER_TICKS) % CYCLE_TICKS) / CYCLE_TICKS;
  return phase > 0.87 - 0.02 * wave;
}

/** A rival's command, from the state alone. */
export function rivalCommand(world: BumperWorld, index: number): Command {
  const { state } = world;
  const car = state.cars[index];
  const prey = isHunting(state, index) ? nearestPlayer(state, car) : undefined;
  const goal = prey ?? nearestCoin(state, car);
  if (!goal) return command(0.5, 0.3, 0);
  ahead.x = car.x + car.vx * FORESIGHT;
  ahead.y = car.y + car.vy * FORESIGHT;
  // Aiming from half way to where it is sliding keeps it from circling its goal.
  wish.x = goal.x + (prey ? prey.vx * FORESIGHT : 0) - (car.x + ahead.x) / 2;
  wish.y = goal.y + (prey ? prey.vy * FORESIGHT : 0) - (car.y + ahead.y) / 2;
  wish.face(wish.measure());
  shunDangers(world);

  const error = wrapAngle(wish.measure().heading - car.heading);
  const pace = (prey ? 0.62 : 0.33) + 0.03 * state.wave;
  const throttle = Math.abs(error) < 0.9 ? pace : 0.15;
  const isLinedUp = prey && Math.abs(error) < 0.15 && distance(car, prey) < DASH_RANGE;
  const dash = isLinedUp && index - state.players <= state.wave - FIRST_DASHING_WAVE ? ACTION : 0;
  return command(3 * error, throttle, 0) | dash;
}

/** Bends `wish` away from whatever is near the point `ahead`. */
function shunDangers({ state, course: { walls } }: BumperWorld): void {
  const { x, y } = ahead;
  for (const hazard of state.hazards) {
    const gap = length(x - hazard.x, y - hazard.y);
    if (gap >= HAZARD_BERTH || gap === 0) continue;
    const push = (2.5 * (1 - gap / HAZARD_BERTH)) / gap;
    wish.x += (x - hazard.x) * push;
    wish.y += (y - hazard.y) * push;
  }
  const push = 1 - clearanceAt(walls, x, y, WALL_BERTH) / WALL_BERTH;
  if (push === 0) return;
  const slopeX =
    clearanceAt(walls, x + 1, y, WALL_BERTH) - clearanceAt(walls, x - 1, y, WALL_BERTH);
  const slopeY =
    clearanceAt(walls, x, y + 1, WALL_BERTH) - clearanceAt(walls, x, y - 1, WALL_BERTH);
  wish.x += slopeX * push;
  wish.y += slopeY * push;
}

function nearestPlayer({ cars, players }: BumperState, from: Point): Dodgem | undefined {
  let nearest: Dodgem | undefined;
  for (let index = 0; index < players; index++) {
    if (isRunning(cars[index]) && isNearer(cars[index], nearest, from)) nearest = cars[index];
  }
  return nearest;
}

function nearestCoin({ coins }: BumperState, from: Point): Point | undefined {
  let nearest: Point | undefined;
  for (const coin of coins)
    if (coin.awayTicks === 0 && isNearer(coin, nearest, from)) nearest = coin;
  return nearest;
}

function isNearer(point: Point, other: Point | undefined, from: Point): boolean {
  return !other || distance(point, from) < distance(other, from);
}
