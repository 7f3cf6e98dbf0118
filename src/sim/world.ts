import { type Car, createCar, HALF_LENGTH, poseOf } from './car.ts';
import { type Command, IDLE } from './command.ts';
import type { Course } from './course.ts';
import { Events } from './events.ts';
// biome-ignore lint/suspicious/noImportCycles: see mode.ts
import type { Mode, Vehicle } from './mode.ts';
import { Path } from './path.ts';
import { settle } from './push-out.ts';
import { createGenerator, type Generator } from './random.ts';
import type { Start } from './track.ts';
import type { Tuning } from './tuning.ts';
import { type Axles, createAxles } from './two-axle/axle.ts';

/** All that changes from tick to tick, as plain data: a copy of it continues identically. */
export interface State<C extends Car = Car> extends Generator {
  tick: number;
  cars: C[];
}

/** What holds for every car. */
export interface Rules {
  mode: Mode;
  seed: number;
  /** Laps to the finish; 0 for no finish. */
  laps: number;
  /** Cars do not touch each other. */
  passThrough?: boolean;
  /** A tow is felt a moment after it is found, so that an online race need not guess it. */
  delayedTow?: boolean;
}

export interface CarModel {
  vehicle: Vehicle;
  tuning: Tuning;
}

/** What each car has of its own. */
export interface CarSpec extends CarModel {
  start: Start;
}

export interface World<S extends State = State, T extends Tuning = Tuning> {
  readonly mode: Mode<S, T>;
  readonly course: Course;
  readonly laps: number;
  readonly passThrough: boolean;
  readonly delayedTow: boolean;
  readonly events: Events;
  /** One of each for every car. */
  readonly paths: Path[];
  /** What each two-axle car's tyres did in the last tick. */
  readonly axles: readonly Axles[];
  readonly vehicles: readonly Vehicle<S, T>[];
  /** Whether the car is tuned along with the first. */
  readonly sharesTuning: readonly boolean[];
  /** Replaced, never edited, when cars are tuned on the way. */
  tunings: readonly T[];
  /** The first car's, which also holds the values that are the game's own, such as its traffic. */
  readonly tuning: T;
  state: S;
}

/** Units by which a start that brushes a wall is moved clear of it. */
export const START_NUDGE = HALF_LENGTH + 2;

class BuiltWorld implements World {
  readonly mode: Mode;
  readonly laps: number;
  readonly passThrough: boolean;
  readonly delayedTow: boolean;
  readonly events = new Events();
  readonly paths: Path[];
  readonly axles: Axles[];
  readonly vehicles: Vehicle[];
  readonly sharesTuning: boolean[];
  tunings: readonly Tuning[];
  state: State;

  constructor(
    readonly course: Course,
    { mode, seed, laps, passThrough = false, delayedTow = false }: Rules,
    specs: readonly CarSpec[],
  ) {
    const cars = specs.map(({ start }) => {
      const pose = poseOf(start);
      settle(course.walls, pose, START_NUDGE);
      return createCar(pose, start.vx, start.vy);
    });
    this.mode = mode;
    this.laps = laps;
    this.passThrough = passThrough;
    this.delayedTow = delayedTow;
    this.state = mode.begin({ tick: 0, ...createGenerator(seed), cars }, course, specs[0].tuning);
    // Cars that the game adds are like the first.
    const all = this.state.cars.map((_, car) => specs[car] ?? specs[0]);
    this.vehicles = all.map(({ vehicle }) => vehicle);
    this.tunings = all.map(({ tuning }) => tuning);
    this.sharesTuning = all.map((spec) => isTunedWith(specs[0], spec));
    this.paths = all.map(() => new Path());
    this.axles = all.map(createAxles);
    replaceState(this, this.state);
  }

  get tuning(): Tuning {
    return this.tunings[0];
  }
}

export function buildWorld(course: Course, rules: Rules, cars: readonly CarSpec[]): World {
  return new BuiltWorld(course, rules, cars);
}

/** Cars share a tuning by holding the very same object. */
export function isTunedWith(first: CarModel, other: CarModel): boolean {
  return other.vehicle === first.vehicle && other.tuning === first.tuning;
}

/** Tunes the first car, and those that share its tuning, from the next tick. */
export function retune(world: World, tuning: Tuning): void {
  world.tunings = world.tunings.map((own, car) => (world.sharesTuning[car] ? tuning : own));
}

/** Advances the world by 1/120 s, given one command for each car. */
export function tick(world: World, commands: ArrayLike<Command>): void {
  const { mode, state, paths, vehicles } = world;
  world.events.count = 0;
  for (let index = 0; index < state.cars.length; index++) {
    paths[index].begin(state.cars[index]);
    vehicles[index].motion(world, index, index < commands.length ? commands[index] : IDLE);
    mode.boundary(world, index);
  }
  mode.rules(world);
  state.tick++;
}

/** Puts a world into a state of the same scenario, as if every car had just been put down there. */
export function replaceState(world: World, state: State): void {
  world.state = state;
  world.events.count = 0;
  for (const [index, car] of state.cars.entries()) world.paths[index].begin(car);
}

/** A deep copy of a state, or of any part of one. */
export function copyState<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(copyState) as Data;
  const copy = { ...data };
  for (const key in copy) copy[key] = copyState(copy[key]);
  return copy;
}
