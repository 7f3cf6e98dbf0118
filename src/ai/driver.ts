import type { Car } from '../sim/car.ts';
import { type Command, command, IDLE, RECOVER } from '../sim/command.ts';
import type { Handling } from '../sim/handling.ts';
import { clamp } from '../sim/maths.ts';
import { createGenerator, type Generator, randomBetween } from '../sim/random.ts';
import { DT } from '../sim/time.ts';
import { isStage } from '../sim/track.ts';
import type { World } from '../sim/world.ts';
import { Escape } from './escape.ts';
import type { Level } from './levels.ts';
import { Navigator } from './navigator.ts';
import { park } from './parking.ts';
import { Pursuit, type Situation } from './pursuit.ts';
import { mustWait } from './right-of-way.ts';
import { cruisingSpeed, meanSpeedOn, speedLimitsOf } from './speed-limits.ts';
import { type Character, Tactics } from './tactics.ts';
import { queuingSpeed } from './traffic.ts';

/** `lane` is the furthest that a seed may choose, and `spread` the share of pace that it may lose. */
const CHARACTERS: Record<Level, Character & { spread: number }> = {
  easy: { speed: 0.42, daring: 0.5, maxPace: 1, lane: 12, spread: 0.14 },
  medium: { speed: 0.72, daring: 0.7, maxPace: 1, lane: 9, spread: 0.1 },
  hard: { speed: 4, daring: 1, maxPace: 1.8, lane: 4, spread: 0.03 },
};

/** About seconds; the car that a driver waits for may be parked. */
const MOST_WAITS = 30;
/** In a crowd, a gate is often missed through no fault of the driver's. */
const EXCUSED_MISSES = 3;

/** The share of a road's mean speed limit that a car reaches, as it has to gather speed. */
const ROAD_SHARE = 0.88;

/** A computer driver for one car, to be asked once a tick. It only reads the world. */
export function createDriver(level: Level, seed: number): (world: World, car: number) => Command {
  const driver = new Driver(level, createGenerator(seed));
  return (world, car) => driver.drive(world, car);
}

class Driver {
  private readonly character: Character;
  private readonly tactics: Tactics;
  private readonly pursuit = new Pursuit();
  private escape: Escape;
  private navigator: Navigator | undefined;
  private held: Command = IDLE;
  private lastTick = Number.NaN;
  private nextDecision = 0;
  /** Recoveries in a row spent waiting for the road to clear. */
  private waits = 0;
  private usual: { navigator: Navigator; tuning: Handling; speed: number } | undefined;

  constructor(
    level: Level,
    private readonly generator: Generator,
  ) {
    const { speed, daring, maxPace, lane, spread } = CHARACTERS[level];
    this.character = {
      speed: speed * randomBetween(generator, 1 - spread, 1),
      daring: daring * randomBetween(generator, 1 - spread, 1),
      maxPace,
      lane: randomBetween(generator, -lane, lane),
    };
    this.tactics = new Tactics(this.character, generator);
    this.escape = new Escape(generator);
  }

  drive(world: World, index: number): Command {
    const { tick, cars } = world.state;
    const car = cars[index];
    const { track } = world.course;
    if (car.lap > 0 && track.layout && isStage(track))
      return park(track.layout.lines[0], cars, car, world.tunings[index] as Handling);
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
    if (tick >= this.nextDecision) this.held = this.decide(world, car);
    return this.held;
  }

  private decide({ course, state, laps, tunings }: World, car: Car): Command {
    const tuning = tunings[state.cars.indexOf(car)] as Handling;
    if (this.navigator?.course !== course)
      this.navigator = new Navigator(course, state.cars.length > 1, car);
    const { navigator, character, pursuit } = this;
    const ticks = ticksBetweenDecisions(tuning);
    this.nextDecision = state.tick + ticks;
    navigator.follow(car);
    if (state.tick === 0 && state.cars.length > 1) this.tactics.holdFile(car, navigator);
    const { line, leg } = navigator;
    const isLastGate =
      car.lap === laps - 1 && car.checkpoint === course.track.checkpoints.length - 1;
    // In company, a car that cannot stop after the line would cause a pile-up.
    const isDashing =
      isLastGate && leg < line.anchors.length && character.maxPace > 1 && state.cars.length === 1;
    const situation: Situation = {
      course,
      navigator,
      tuning,
      limits: speedLimitsOf(line, tuning, isDashing ? line.anchors[leg] : line.last),
      period: ticks * DT,
      topSpeed: Math.min(
        character.speed * this.usualSpeed(navigator, tuning),
        speedAfter(navigator.misses),
      ),
      daring: character.daring,
      isDashing,
    };
    const override = this.escape.override(state.cars, car, situation);
    if (override !== undefined) return override;
    const intent = this.tactics.choose(state.cars, car, situation);
    pursuit.begin(car, navigator);
    pursuit.steerFor(intent, situation, queuingSpeed(state.cars, car));
    return command(pursuit.steer, pursuit.pedal, -pursuit.pedal);
  }

  /** Units a second. A road can be far faster than an ordinary straight, and the levels keep in step. */
  private usualSpeed(navigator: Navigator, tuning: Handling): number {
    if (this.usual?.navigator !== navigator || this.usual.tuning !== tuning) {
      const line = navigator.course.track.layout && navigator.racingLine?.line;
      const speed = Math.max(
        cruisingSpeed(tuning),
        line ? ROAD_SHARE * meanSpeedOn(line, tuning) : 0,
      );
      this.usual = { navigator, tuning, speed };
    }
    return this.usual.speed;
  }
}

/** Units a second: a driver that keeps missing a gate comes at it more slowly each time. */
function speedAfter(misses: number): number {
  return misses < EXCUSED_MISSES ? Infinity : Math.max(12, 240 / misses);
}

/** A tenth of a second for the stock car, and less for a more powerful one. */
function ticksBetweenDecisions({ engine }: Handling): number {
  return clamp(Math.round(180 / Math.sqrt(engine)), 6, 12);
}
