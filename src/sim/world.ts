import { type Car, createCar, HALF_LENGTH, poseOf } from './car.ts';
import { type Command, IDLE } from './command.ts';
import { type Course, courseOf } from './course.ts';
import { Events } from './events.ts';
import type { Mode } from './mode.ts';
import { Path } from './path.ts';
import { settle } from './push-out.ts';
import { createGenerator, type Generator } from './random.ts';
import type { Start, Track } from './track.ts';
import type { Tuning } from './tuning.ts';

/** All that changes from tick to tick, as plain data: a copy of it continues identically. */
export interface State<C extends Car = Car> extends Generator {
  tick: number;
  cars: C[];
}

/** All that decides a drive, apart from its commands. */
export interface Scenario {
  mode: Mode;
  track: Track;
  tuning: Tuning;
  seed: number;
  /** Laps to the finish; 0 for no finish. */
  laps: number;
  /** One for each car. */
  starts: Start[];
}

export interface World<S extends State = State, T extends Tuning = Tuning> {
  readonly mode: Mode<S, T>;
  readonly course: Course;
  readonly laps: number;
  readonly events: Events;
  readonly paths: Path[];
  /** Replaced, never edited, when the car is tuned on the way. */
  tuning: T;
  state: S;
}

/** Units by which a start that brushes a wall is moved clear of it. */
export const START_NUDGE = HALF_LENGTH + 2;

export function createWorld({ mode, track, tuning, seed, laps, starts }: Scenario): World {
  const course = courseOf(track);
  const cars = starts.map((start) => {
    const pose = poseOf(start);
    settle(course.walls, pose, START_NUDGE);
    return createCar(pose, start.vx, start.vy);
  });
  const state = mode.begin({ tick: 0, ...createGenerator(seed), cars }, course, tuning);
  const paths = state.cars.map((car) => {
    const path = new Path();
    path.begin(car);
    return path;
  });
  return { mode, course, laps, events: new Events(), paths, tuning, state };
}

/** Advances the world by 1/120 s, given one command for each of the setup's cars. */
export function tick(world: World, commands: ArrayLike<Command>): void {
  const { mode, state, paths } = world;
  world.events.count = 0;
  for (let index = 0; index < state.cars.length; index++) {
    paths[index].begin(state.cars[index]);
    mode.motion(world, index, index < commands.length ? commands[index] : IDLE);
    mode.boundary(world, index);
  }
  mode.rules(world);
  state.tick++;
}

/** Puts a world into a state of the same setup, as if every car had just been put down there. */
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
