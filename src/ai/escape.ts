import { BODY_RADIUS, type Car } from '../sim/car.ts';
import { type Command, command, RECOVER } from '../sim/command.ts';
import { cos, length, sin, wrapAngle } from '../sim/maths.ts';
import { type Generator, random, randomBetween } from '../sim/random.ts';
import { clearanceAt } from '../sim/walls.ts';
import type { Situation } from './pursuit.ts';
import { mustGiveWay, stakeOf } from './right-of-way.ts';

/** Seconds between checks on progress. */
const CHECK_PERIOD = 0.7;
/** Seconds without getting nearer to the gate before a recovery, beyond the time to turn round. */
const PATIENCE = 2;
const MOST_PATIENCE = 20;
/** Units a second at which lost road is reckoned to be made up. */
const STRUGGLING_SPEED = 30;
/** Units at cruising speed that take as long as getting under way. */
const SETTING_OFF = 100;
/** The same for a car that has another in its way. */
const JAM_PATIENCE = 0.8;
/** The share of a recovery's cost in time that a jam is given to clear by itself. */
const JAM_SHARE = 0.25;
/** Units nearer to the gate that count as progress. */
const HEADWAY = 8;
/** Units of route. */
const NEAR_GATE = 120;
/** How often a stalled car with a working reverse tries forwards on full lock instead. */
const PIVOT_CHANCE = 0.25;
/** Units a second squared, at most, with which it frees itself. */
const NUDGE = 110;

/** Notices a car that is getting nowhere, and works it free or, failing that, recovers it. */
export class Escape {
  private sinceCheck = 0;
  private x = Number.NaN;
  private y = Number.NaN;
  private heading = 0;
  private checkpoint = -1;
  /** Since the last recovery, which would otherwise only be repeated. */
  private hasPassedGate = false;
  private isBackwards = false;
  private leastToGo = Infinity;
  private fruitless = 0;
  private manoeuvreLeft = 0;
  private manoeuvre: Command = 0;

  constructor(private readonly generator: Generator) {}

  /** Call at each decision. A command that overrides the driver's own, if one is needed. */
  override(cars: readonly Car[], car: Car, situation: Situation): Command | undefined {
    const { period, navigator } = situation;
    this.sinceCheck += period;
    if (this.sinceCheck >= CHECK_PERIOD) {
      this.sinceCheck = 0;
      if (this.cannotTurnRound(car, situation)) return RECOVER;
      this.checkProgress(car, situation);
      this.checkMovement(car, situation);
      if (this.shouldRecover(cars, car, situation)) return RECOVER;
    }
    if (this.manoeuvreLeft <= 0) return undefined;
    this.manoeuvreLeft -= period;
    if (this.manoeuvreLeft <= 0) navigator.takeDetour(car);
    return this.manoeuvre;
  }

  private shouldRecover(cars: readonly Car[], car: Car, { course, dynamics }: Situation): boolean {
    const halfTurn = Math.PI / dynamics.turnRate;
    const overdue = this.fruitless - halfTurn - SETTING_OFF / dynamics.cruisingSpeed;
    if (overdue <= JAM_PATIENCE) return false;
    // The more road a recovery would lose, the longer it is worth trying without one.
    const loss = Math.min(MOST_PATIENCE, stakeOf(course, car) / STRUGGLING_SPEED);
    if (overdue > JAM_SHARE * loss && mustGiveWay(course, cars, car)) return true;
    return overdue > PATIENCE + halfTurn + loss;
  }

  /** In a narrow dead end, a recovery is the only way to turn, and it costs little at the gate. */
  private cannotTurnRound(car: Car, { course, dynamics, navigator }: Situation): boolean {
    const { line, point } = navigator;
    const facing =
      cos(car.heading) * line.alongX[point + 1] + sin(car.heading) * line.alongY[point + 1];
    const wasBackwards = this.isBackwards;
    this.isBackwards = facing < -0.5;
    if (!this.hasPassedGate || !wasBackwards || !this.isBackwards) return false;
    const turned = Math.abs(wrapAngle(car.heading - this.heading));
    const isHemmedIn = clearanceAt(course.walls, car.x, car.y, BODY_RADIUS) < BODY_RADIUS;
    return isHemmedIn && turned < 0.1 * dynamics.turnRate && stakeOf(course, car) < NEAR_GATE;
  }

  private checkProgress(car: Car, { course }: Situation): void {
    const toGo = course.route.distanceTo(car.checkpoint, car.x, car.y);
    if (car.checkpoint === this.checkpoint && toGo >= this.leastToGo - HEADWAY) {
      this.fruitless += CHECK_PERIOD;
      return;
    }
    this.hasPassedGate ||= this.checkpoint >= 0 && car.checkpoint !== this.checkpoint;
    this.checkpoint = car.checkpoint;
    this.leastToGo = toGo;
    this.fruitless = 0;
  }

  private checkMovement(car: Car, { dynamics }: Situation): void {
    const { thrust, reverseThrust, turnRate, cruisingSpeed } = dynamics;
    const moved = length(car.x - this.x, car.y - this.y);
    const turned = Math.abs(wrapAngle(car.heading - this.heading));
    // A free car does far more than this in the time, even on grass.
    const least = Math.min(4, thrust / 50, cruisingSpeed / 36);
    const isStalled = moved < least && turned < 0.25 * Math.min(1, turnRate);
    this.x = car.x;
    this.y = car.y;
    this.heading = car.heading;
    if (!isStalled || this.manoeuvreLeft > 0) return;
    // By chance, so that two cars nose to nose do not mirror each other for ever.
    this.manoeuvreLeft = randomBetween(this.generator, 0.3, 0.9);
    const steer = randomBetween(this.generator, -0.6, 0.6);
    const pivots = reverseThrust < 0.05 * thrust || random(this.generator) < PIVOT_CHANCE;
    const pedal = Math.min(1, NUDGE / (pivots ? thrust : reverseThrust));
    this.manoeuvre = pivots ? command(Math.sign(steer), pedal, 0) : command(steer, 0, pedal);
  }
}
