import { type Car, HALF_LENGTH } from '../car.ts';
import type { Command } from '../command.ts';
import { Direction } from '../maths.ts';
import { holdForRecovery } from '../recover.ts';
import { DT } from '../time.ts';
import { lastWallNormal, slideAmongWalls, type WallResponse } from '../wall-contact.ts';
import type { State, World } from '../world.ts';
import type { Axles } from './axle.ts';
import type { Chassis } from './chassis.ts';
import { knock } from './knock.ts';
import { riggingOf } from './rigging.ts';
import { stepTwoAxle } from './step.ts';

const WALLS: WallResponse = { wallBounce: 0.1, wallFriction: 0.55 };
/** Per second: the speed that a car loses while it scrapes, however lightly. */
const SCRAPE_DRAG = 0.9;
/** Ticks of stumble for each u/s into a wall beyond a soft hit, and at most, so that it is no free brake. */
const STUMBLE = 0.8;
const SOFT_HIT = 30;
const MOST_STUMBLE = 108;
/** For a frail car: the most ticks of stumble that scraping builds up, and the u/s below which it builds none. */
const MOST_SCRAPED = 180;
const HARMLESS_SPEED = 90;
/** Sines of angles to a wall: from which an end of the body meets it, and to which it turns a car away. */
const FLUSH = 0.1;
const PARTING = 0.05;
/** A light touch turns a car as if it were so many times harder, up to so many u/s, or it would stick. */
const NUDGE_GAIN = 12;
const MOST_NUDGE = 14;

/** Units behind a car, and to each side, at which its wake has faded. */
const WAKE_LENGTH = 200;
const WAKE_WIDTH = 20;
/** Ticks. An online race guesses fewer than these up to a round trip of about 250 ms. */
const TOW_DELAY = 40;

const before = new Direction();
const impulse = new Direction();
const facing = new Direction();
const lever = new Direction();

export function driveTwoAxle(
  world: World,
  index: number,
  command: Command,
  chassis: Chassis,
): void {
  const axles = world.axles[index];
  if (holdForRecovery(world, index, command)) {
    axles.tow = 0;
    axles.front.rest();
    axles.rear.rest();
    return;
  }
  const { cars } = world.state;
  const car = cars[index];
  const rigging = riggingOf(chassis, world.tunings[index]);
  axles.tow = 0;
  if (cars.length > 1 && !world.passThrough) {
    if (world.delayedTow) feelDelayedTow(world.state, car, axles);
    else feelTow(cars, car, axles);
  }
  const footing = rigging.footingOn(world.course.surfaces.under(car));
  stepTwoAxle(car, command, rigging, footing, axles);
}

/** Moves the car for a tick. A wall that it meets slows it, and turns it by the end that touched. */
export function moveTwoAxle(world: World, index: number, chassis: Chassis): void {
  const car = world.state.cars[index];
  before.x = car.vx;
  before.y = car.vy;
  slideAmongWalls(world, index, WALLS);
  if (car.scrapeTicks === 0) return;
  // Against a wall at a crawl it must still be able to drive away.
  const isFast = car.vx * car.vx + car.vy * car.vy > HARMLESS_SPEED * HARMLESS_SPEED;
  if (isFast) car.stumbleTicks = Math.min(car.stumbleTicks + chassis.frailty, MOST_SCRAPED);
  impulse.x = car.vx - before.x;
  impulse.y = car.vy - before.y;
  car.vx *= 1 - SCRAPE_DRAG * DT;
  car.vy *= 1 - SCRAPE_DRAG * DT;
  if (impulse.x === 0 && impulse.y === 0) return;
  const normal = lastWallNormal;
  const { x: fx, y: fy } = facing.face(car);
  const parting = car.vx * fx + car.vy * fy > 0 ? PARTING : -PARTING;
  const nosedIn = (parting - normal.x * fx - normal.y * fy) / FLUSH;
  lever.x = HALF_LENGTH * Math.min(Math.max(nosedIn, -1), 1) * fx;
  lever.y = HALF_LENGTH * Math.min(Math.max(nosedIn, -1), 1) * fy;
  // Friction's share would turn the nose into the wall, which is real but no fun.
  const square = impulse.x * normal.x + impulse.y * normal.y;
  const stumble = Math.min(MOST_STUMBLE, (square - SOFT_HIT) * STUMBLE) | 0;
  if (stumble > car.stumbleTicks) car.stumbleTicks = stumble;
  // Stiff tyres end a turn sooner, so it takes more to turn them as far.
  const nudge = (square + Math.min(MOST_NUDGE, NUDGE_GAIN * square)) / chassis.softness;
  impulse.x = normal.x * nudge;
  impulse.y = normal.y * nudge;
  knock(car, lever, impulse);
}

/** The strongest wake of any car ahead that is going the same way. */
function feelTow(cars: readonly Car[], car: Car, axles: Axles): void {
  const squared = car.vx * car.vx + car.vy * car.vy + 1;
  const speed = Math.sqrt(squared);
  for (let i = 0; i < cars.length; i++) {
    const other = cars[i];
    const ahead = ((other.x - car.x) * car.vx + (other.y - car.y) * car.vy) / speed;
    if (ahead < HALF_LENGTH || ahead > WAKE_LENGTH) continue;
    const aside = ((other.y - car.y) * car.vx - (other.x - car.x) * car.vy) / (speed * WAKE_WIDTH);
    const pace = Math.min(Math.max((other.vx * car.vx + other.vy * car.vy) / squared, 0), 1);
    const wake = (1 - ahead / WAKE_LENGTH) * (1 - aside * aside) * pace;
    axles.tow = Math.max(axles.tow, wake);
  }
}

/** The tow is found once in each period, and felt throughout the next. */
function feelDelayedTow({ tick, cars }: State, car: Car, axles: Axles): void {
  if (tick % TOW_DELAY === 0) {
    feelTow(cars, car, axles);
    car.tow = car.nextTow;
    car.nextTow = axles.tow;
  }
  axles.tow = car.tow;
}
