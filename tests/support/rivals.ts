// What the tests of the rivals' cars and paces measure. They bundle it, to run at full speed.

import { createDriver } from '../../src/ai/driver.ts';
import { dynamicsOf } from '../../src/ai/dynamics/dynamics-of.ts';
import { Aim, Motion } from '../../src/ai/dynamics/motion.ts';
import { paceForLap } from '../../src/ai/match-pace.ts';
import { findBuiltIn, NAMED_TRACKS } from '../../src/formats/built-in-tracks.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { speedOf } from '../../src/sim/car.ts';
import { brakeOf, steerOf, throttleOf } from '../../src/sim/command.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { stockTuning } from '../../src/sim/tuning.ts';
import { tick } from '../../src/sim/world.ts';
import { courseOf } from '../../src/track/course.ts';
import { startingGrid } from '../../src/track/starting-grid.ts';
import { driveUntil, fieldOf, watchRace } from './races.ts';

export const CAR_IDS = grip.vehicles.map(({ id }) => id);
export const TRACK_IDS = NAMED_TRACKS.map(({ id }) => id);

const vehicleOf = (car) => grip.vehicles.find(({ id }) => id === car);
const trackOf = (id) => findBuiltIn(id).track;

/** One lap, with eight hard drivers unless `fields` say otherwise. */
export function raceOf(id, car, fields = {}) {
  return watchRace(trackOf(id), { vehicle: vehicleOf(car), laps: 1, ...fields });
}

/** The mean of a few seeds' standing laps. */
export function lapOf(id, car, level, seeds = [1, 2, 3, 4]) {
  const laps = seeds.map((seed) => raceOf(id, car, { cars: 1, level, seed }).results[0].time);
  return laps.reduce((sum, lap) => sum + lap) / laps.length;
}

export function paceFor(id, car, seconds, kind = 'standing') {
  const vehicle = vehicleOf(car);
  const model = { vehicle, tuning: stockTuning(vehicle.parameters) };
  return paceForLap(courseOf(trackOf(id)), model, seconds, kind);
}

/** Every value at one end of its range, or at stock. */
export function oddTuning(car, seed) {
  const generator = createGenerator(seed);
  return Object.fromEntries(
    Object.entries(vehicleOf(car).parameters).map(([key, each]) => [
      key,
      [each.min, each.max, each.default][Math.floor(3 * random(generator))],
    ]),
  );
}

/** A lone driver's lap: the car before each tick, and what it was told. */
export function traceOf(id, car, level = 'hard') {
  const track = trackOf(id);
  const world = fieldOf(track, [track.start], {}, 1, vehicleOf(car));
  const driver = createDriver(level, 1);
  const ticks = [];
  const noting = () => {
    const command = driver(world, 0);
    const [steer, throttle, brake] = [steerOf(command), throttleOf(command), brakeOf(command)];
    const [state] = world.state.cars;
    ticks.push({ ...state, speed: speedOf(state), asked: { steer, throttle, brake } });
    return command;
  };
  driveUntil(world, noting, 120);
  return ticks;
}

/** Units by which the prediction misses the car after so many decisions, from each of a lap's. */
export function predictionErrors(id, car, decisions) {
  const vehicle = vehicleOf(car);
  const dynamics = dynamicsOf(vehicle, stockTuning(vehicle.parameters));
  const ticks = traceOf(id, car);
  const span = decisions * dynamics.decisionTicks;
  const errors = [];
  for (let from = 0; from + span < ticks.length; from += dynamics.decisionTicks) {
    const motion = new Motion();
    motion.copy(ticks[from]);
    for (let at = from; at < from + span; at += dynamics.decisionTicks) {
      const { steer, throttle, brake } = ticks[at].asked;
      motion.surface = courseOf(trackOf(id)).surfaces.under(motion);
      dynamics.steer(motion, new Aim());
      Object.assign(motion, { steer, pedal: throttle - brake });
      dynamics.advance(motion);
      motion.measure();
    }
    errors.push(Math.hypot(motion.x - ticks[from + span].x, motion.y - ticks[from + span].y));
  }
  return errors;
}

/** Seconds until a car is 50 units nearer to its first gate and moving well, and whether it then finishes. */
export function setOff(id, car, level, placeFrom) {
  const track = trackOf(id);
  const start = placeFrom(track.start);
  const world = fieldOf(track, [start], {}, 1, vehicleOf(car));
  const driver = createDriver(level, 1);
  const toGo = ({ x, y }) => world.course.route.distanceTo(0, x, y);
  driveUntil(world, driver, 60, (own) => speedOf(own) > 40 && toGo(own) < toGo(start) - 50);
  const seconds = world.state.tick / 120;
  return { seconds, finishes: driveUntil(world, driver, 90).includes('finish') };
}

/** The place in which a hard driver finishes two laps, from the back of a grid of medium ones. */
export function placeFromTheBack(id, car) {
  const track = trackOf(id);
  const world = fieldOf(track, startingGrid(courseOf(track)), {}, 2, vehicleOf(car));
  const { cars } = world.state;
  const drivers = cars.map((_, seed) => createDriver(seed === 7 ? 'hard' : 'medium', seed));
  while (cars[7].finishTime === 0 && world.state.tick < 120 * 120) {
    tick(
      world,
      drivers.map((driver, index) => driver(world, index)),
    );
  }
  return cars[7].finishTime > 0 ? cars.filter(({ finishTime }) => finishTime > 0).length : 8;
}

/** Drives a grid of hard drivers for so long, and calls back after each tick. */
export function driveField(id, car, seconds, afterTick = (_) => {}) {
  const track = trackOf(id);
  const world = fieldOf(track, startingGrid(courseOf(track)), {}, 1, vehicleOf(car));
  const drivers = world.state.cars.map((_, seed) => createDriver('hard', seed));
  while (world.state.tick < 120 * seconds) {
    tick(
      world,
      drivers.map((driver, index) => driver(world, index)),
    );
    afterTick(world);
  }
  return world;
}
