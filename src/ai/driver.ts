import type { Car } from '../sim/car.ts';
import { type Command, IDLE, RECOVER } from '../sim/command.ts';
import { clamp, lerp } from '../sim/maths.ts';
import { createGenerator, type Generator, randomBetween } from '../sim/random.ts';
import { DT } from '../sim/time.ts';
import { isStage } from '../sim/track.ts';
import type { World } from '../sim/world.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { dynamicsOf } from './dynamics/dynamics-of.ts';
import { ElbowRoom } from './elbow-room.ts';
import { Escape } from './escape.ts';
import { type Level, paceOf } from './levels.ts';
import { LOOSE, TIDY } from './manner.ts';
import { Navigator } from './navigator.ts';
import { park } from './parking.ts';
import { Pursuit, type Situation } from './pursuit.ts';
import { mustWait } from './right-of-way.ts';
import { speedLimitsOf } from './speed-limits.ts';
import { type Character, Tactics } from './tactics.ts';

/** The share of its pace that a seed may add or take. */
const SPREAD = 0.03;
/** Units from the line that a seed may choose for its lane, at full pace and at half. */
const LANE = 1.5;
const SLOW_LANE = 8;

/** About seconds; the car that a driver waits for may be parked. */
const MOST_WAITS = 30;
/** In a crowd, a gate is often missed through no fault of the driver's. */
const EXCUSED_MISSES = 3;

/** A computer driver for one car, to be asked once a tick. It only reads the world. */
export function createDriver(level: Level, seed: number): (world: World, car: number) => Command {
  const driver = new Driver(level, createGenerator(seed));
  return (world, car) => driver.drive(world, car);
}

class Driver {
  private readonly character: Character;
  private readonly tactics: Tactics;
  private readonly pursuit = new Pursuit();
  private readonly room = new ElbowRoom();
  private escape: Escape;
  private dynamics: Dynamics | undefined;
  private navigator: Navigator | undefined;
  /** What the escape wants instead of the driver's own controls. */
  private override: Command | undefined;
  private lastTick = Number.NaN;
  private nextDecision = 0;
  /** Recoveries in a row spent waiting for the road to clear. */
  private waits = 0;

  constructor(
    level: Level,
    private readonly generator: Generator,
  ) {
    const pace = paceOf(level);
    const spread = Math.min(SPREAD, 1 - pace);
    const lane = lerp(LANE, SLOW_LANE, clamp(2 * (1 - pace), 0, 1));
    this.character = {
      pace: pace * randomBetween(generator, 1 - spread, 1 + spread),
      lane: randomBetween(generator, -lane, lane),
    };
    this.tactics = new Tactics(this.character, generator);
    this.escape = new Escape(generator);
  }

  drive(world: World, index: number): Command {
    const { tick, cars } = world.state;
    const car = cars[index];
    const { track } = world.course;
    if (car.lap > 0 && track.layout && isStage(track)) {
      const dynamics = dynamicsOf(world.vehicles[index], world.tunings[index]);
      park(this.pursuit, world, track.layout.lines[0], car, dynamics);
      return dynamics.command(this.pursuit, car);
    }
    // After a recovery, or a spell at someone else's hands, the car may be anywhere.
    if (car.heldTicks > 1 || (tick !== this.lastTick + 1 && tick !== this.lastTick)) {
      this.navigator?.forget();
      this.escape = new Escape(this.generator);
      this.nextDecision = tick;
    }
    this.lastTick = tick;
    if (car.heldTicks > 1) return IDLE;
    if (car.heldTicks === 0) this.waits = 0;
    else if (this.waits++ < MOST_WAITS && mustWait(world.course, cars, car)) return RECOVER;
    if (!this.dynamics || tick >= this.nextDecision) {
      this.dynamics = dynamicsOf(world.vehicles[index], world.tunings[index]);
      this.decide(world, car, this.dynamics);
    }
    return this.override ?? this.dynamics.command(this.pursuit, car);
  }

  private decide(world: World, car: Car, dynamics: Dynamics): void {
    const { course, state, laps } = world;
    if (this.navigator?.course !== course)
      this.navigator = new Navigator(course, state.cars.length > 1, car, dynamics);
    const { navigator, character, pursuit } = this;
    const ticks = dynamics.decisionTicks;
    this.nextDecision = state.tick + ticks;
    navigator.follow(car);
    if (state.tick === 0 && state.cars.length > 1) this.tactics.holdFile(car, navigator);
    const { line, leg } = navigator;
    const isLastGate =
      car.lap === laps - 1 && car.checkpoint === course.track.checkpoints.length - 1;
    // In company, a car that cannot stop after the line would cause a pile-up.
    const isDashing = isLastGate && leg < line.anchors.length && state.cars.length === 1;
    const situation: Situation = {
      course,
      navigator,
      dynamics,
      limits: speedLimitsOf(line, dynamics, isDashing ? line.anchors[leg] : line.last),
      manner: line.isAlongRoad ? TIDY : LOOSE,
      period: ticks * DT,
      topSpeed: speedAfter(navigator.misses),
      pace: character.pace,
      isDashing,
    };
    this.override = this.escape.override(state.cars, car, situation);
    if (this.override !== undefined) return;
    const intent = this.tactics.choose(world, car, situation);
    pursuit.begin(car, navigator);
    this.room.measure(state.cars, car, navigator, pursuit.facing);
    pursuit.blockedSpeed = this.room.speed;
    pursuit.steerFor(intent, situation, this.room);
  }
}

/** Units a second: a driver that keeps missing a gate comes at it more slowly each time. */
function speedAfter(misses: number): number {
  return misses < EXCUSED_MISSES ? Infinity : Math.max(12, 240 / misses);
}
