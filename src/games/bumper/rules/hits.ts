import { collideCars } from '../../../sim/car-contact.ts';
import { distance, distanceToSegment } from '../../../sim/geometry.ts';
import { Direction, length, wrapAngle } from '../../../sim/maths.ts';
import { settle } from '../../../sim/push-out.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { shoveAmongWalls, slideAmongWalls } from '../../../sim/wall-contact.ts';
import { type BumperWorld, type Dodgem, isRunning } from './state.ts';

/** Units from a hazard to a car's centre. */
export const HAZARD_REACH = 20;
export const IMMUNE_TICKS = TICKS_PER_SECOND;
/** Coins that a player's ram takes, at most. */
export const MAX_LOOT = 5;
const STUN_TICKS = 0.4 * TICKS_PER_SECOND;
const DAMAGE = 15;
const RAMMED_DAMAGE = 25;
/** Two cars meet head on when the slower brings at least this share of the faster one's speed. */
const HEAD_ON = 0.75;
const CAR_BOUNCE = 0.8;
/** Without friction, a wall changes a car's velocity along its normal alone. */
const RUBBER = { wallBounce: 0.5, wallFriction: 0 };
/** Units that turning can swing a car's nose into a wall. */
const SWING = 8;
/** Units outside a hazard's reach at which it leaves a car. */
const CLEARANCE = 0.5;

/** The unit vector from a car to what it has hit. */
const towards = new Direction();
/** Each car's velocity before the cars met, as pairs of x and y. */
const velocities: number[] = [];

/** Whether a hit still leaves it without thrust. */
export function isStunned(car: Dodgem): boolean {
  return car.immuneTicks > IMMUNE_TICKS - STUN_TICKS;
}

/** Moves a car among the walls, which hurt if it meets them hard. */
export function meetWalls(world: BumperWorld, index: number): void {
  const car = world.state.cars[index];
  const { vx, vy } = car;
  slideAmongWalls(world, index, RUBBER);
  const impact = length(vx - car.vx, vy - car.vy) / (1 + RUBBER.wallBounce);
  if (impact < world.tuning.hardHit || !canBeHurt(car)) return;
  aim(vx - car.vx, vy - car.vy);
  car.vx = vx;
  car.vy = vy;
  hit(world, index, DAMAGE);
}

/** Hazards throw back every car, and hurt those that are not immune. */
export function meetHazards(world: BumperWorld, index: number): void {
  const car = world.state.cars[index];
  const before = world.paths[index].points[0];
  for (const hazard of world.state.hazards) {
    if (hazard.warningTicks > 0) continue;
    if (distanceToSegment(before, car, hazard.x, hazard.y) >= HAZARD_REACH) continue;
    // A car that went right through within the tick is put back on the side that it came from.
    const from = distance(car, hazard) < HAZARD_REACH ? car : before;
    aim(hazard.x - from.x, hazard.y - from.y);
    const x = hazard.x - towards.x * (HAZARD_REACH + CLEARANCE);
    const y = hazard.y - towards.y * (HAZARD_REACH + CLEARANCE);
    shoveAmongWalls(world, index, x - car.x, y - car.y);
    if (canBeHurt(car)) hit(world, index, DAMAGE);
    else knockBack(car, world.tuning.knockback);
  }
}

export function meetCars(world: BumperWorld): void {
  const { events, state, tuning } = world;
  for (let index = 0; index < state.cars.length; index++) {
    velocities[2 * index] = state.cars[index].vx;
    velocities[2 * index + 1] = state.cars[index].vy;
  }
  const first = events.count;
  collideCars(world, CAR_BOUNCE);
  // Each meeting is two events, one for each car.
  for (let at = first, end = events.count; at < end; at += 2) {
    const { car, value } = events.list[at];
    if (value >= tuning.hardHit) crash(world, car, events.list[at + 1].car);
  }
}

/** The rammer is the car that brought more speed to the meeting. */
function crash(world: BumperWorld, first: number, second: number): void {
  const { cars } = world.state;
  aim(cars[second].x - cars[first].x, cars[second].y - cars[first].y);
  const firstSpeed = approachOf(first);
  const secondSpeed = -approachOf(second);
  const rammer = firstSpeed >= secondSpeed ? first : second;
  const rammed = first + second - rammer;
  const isHeadOn = Math.min(firstSpeed, secondSpeed) >= HEAD_ON * Math.max(firstSpeed, secondSpeed);
  // A ram never costs the rammer more than its victim, and a wreck hurts nobody.
  if (cars[rammer].health === 0 || (!isHeadOn && !canBeHurt(cars[rammed]))) return;
  if (rammer === second) aim(-towards.x, -towards.y);
  if (canBeHurt(cars[rammer])) hit(world, rammer, DAMAGE);
  if (!canBeHurt(cars[rammed])) return;
  aim(-towards.x, -towards.y);
  hit(world, rammed, isHeadOn ? DAMAGE : RAMMED_DAMAGE);
  if (cars[rammed].health === 0) cars[rammer].knockouts++;
  if (isHeadOn || rammer >= world.state.players) return;
  const loot = Math.min(MAX_LOOT, cars[rammed].coins);
  cars[rammed].coins -= loot;
  cars[rammer].coins += loot;
  if (loot > 0) world.events.add('loot', rammer, cars[rammed], loot);
}

function approachOf(index: number): number {
  return velocities[2 * index] * towards.x + velocities[2 * index + 1] * towards.y;
}

function canBeHurt(car: Dodgem): boolean {
  return isRunning(car) && car.immuneTicks === 0;
}

function aim(x: number, y: number): void {
  towards.x = x;
  towards.y = y;
  towards.face(towards.measure());
}

function hit(world: BumperWorld, index: number, damage: number): void {
  const car = world.state.cars[index];
  const { heading } = car;
  car.heading = towards.heading;
  if (!settle(world.course.walls, car, SWING)) car.heading = heading;
  car.spun = wrapAngle(car.heading - heading);
  knockBack(car, world.tuning.knockback);
  car.health = Math.max(0, car.health - damage);
  car.immuneTicks = IMMUNE_TICKS;
  world.events.add('hit', index, car, 0);
  if (car.health === 0) world.events.add('crash', index, car, 0);
}

function knockBack(car: Dodgem, speed: number): void {
  const change = Math.max(0, car.vx * towards.x + car.vy * towards.y) + speed;
  car.vx -= towards.x * change;
  car.vy -= towards.y * change;
}
