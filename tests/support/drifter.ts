import { DriftScorer } from '../../src/games/grip/rules/drift/scorer.ts';
import { wayOf } from '../../src/games/grip/rules/drift/way.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command, unpackControls } from '../../src/sim/command.ts';
import { clamp, wrapAngle } from '../../src/sim/maths.ts';
import { Tape } from '../../src/sim/tape.ts';
import { riggingOf } from '../../src/sim/two-axle/rigging.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { tick } from '../../src/sim/world.ts';
import { worldOf } from './drives.ts';

/** Ticks of the shortest key press. */
const PRESS = 6;

/** A driver who taps the keys to follow the way on the throttle, so that the Drift car slides in bends. */
export function createDrifter({ pace = 0.9, ahead = 0.45 } = {}) {
  let [leg, mark, keys, owed] = [0, 0, 0, 0];
  return (world, index = 0) => {
    if (world.state.tick % PRESS !== 0) return keys;
    const car = world.state.cars[index];
    const { course } = world;
    const way = wayOf(course);
    const passed = car.lap * course.track.checkpoints.length + car.checkpoint;
    if (world.state.tick === 0 || passed !== leg) [leg, mark, owed] = [passed, 0, 0];
    const gapTo = ({ x, y }) => Math.hypot(x - car.x, y - car.y);
    const marks = way.marksOf(leg);
    while (mark + 1 < marks.length && gapTo(marks[mark + 1]) <= gapTo(marks[mark])) mark++;
    const speed = speedOf(car);
    const rigging = riggingOf(world.vehicles[index].chassis, world.tunings[index]);
    const gripAt = (point) => rigging.footingOn(course.surfaces.under(point)).grip;

    // A small gate has to be aimed at.
    const { w, h } = course.track.checkpoints[car.checkpoint];
    const furthest = Math.max(w, h) <= 60 ? marks.length + 1 : Infinity;
    const aimed = Math.min(furthest, mark + Math.round(3 + (ahead * speed) / 8));
    const target = awayFromWalls(course, way.markAt(leg, aimed));
    const travel = speed > 30 ? Math.atan2(car.vy, car.vx) : car.heading;
    const error = wrapAngle(Math.atan2(target.y - car.y, target.x - car.x) - travel);
    const tightest = Math.min(1 / 25, gripAt(car) / (speed * speed));
    owed += clamp((2 * error) / Math.max(30, gapTo(target)) / tightest, -1, 1);
    const steer = clamp(Math.round(owed), -1, 1);
    owed -= steer;

    let limit = Infinity;
    for (let on = 0; on < 50; on += 2) {
      const radius = 64 / Math.abs(way.turnBetween(leg, mark + on - 4, mark + on + 4));
      const grip = gripAt(way.markAt(leg, mark + on));
      limit = Math.min(limit, pace * Math.sqrt(grip * (radius + 12 * on)));
    }
    keys = command(steer, Number(speed < 1.1 * limit), Number(speed > 1.25 * limit));
    return keys;
  };
}

/** The way round a rect's corner is too tight for a sliding car. */
function awayFromWalls({ walls }, { x, y }) {
  const room = (dx, dy) => clearanceAt(walls, x + dx, y + dy, 30);
  return { x: x + 2 * (room(6, 0) - room(-6, 0)), y: y + 2 * (room(0, 6) - room(0, -6)) };
}

/** Drives the first car until it finishes or the time is up, and returns its scorer. */
export function scoreDriver(world, driver, seconds) {
  const scorer = new DriftScorer(world, 0);
  while (world.state.tick < seconds * 120 && world.state.cars[0].finishTime === 0) {
    tick(world, [driver(world, 0)]);
    scorer.afterTick(world);
  }
  return scorer;
}

/** The best of a few ways of driving one lap in the Drift car, with its inputs as a file has them. */
export function bestDriftLap(track) {
  const styles = [0.85, 1, 1.15].flatMap((pace) => [0.45, 0.6].map((ahead) => ({ pace, ahead })));
  const laps = styles.map((style) => {
    const world = worldOf({ format: 2, car: 'drift', laps: 1, track });
    const [driver, tape] = [createDrifter(style), new Tape()];
    const recording = () => {
      const keys = driver(world);
      tape.append(keys);
      return keys;
    };
    const scorer = scoreDriver(world, recording, 40);
    const inputs = tape.runs().map(({ command, ticks }) => ({ ticks, ...unpackControls(command) }));
    return { scorer, inputs, ticks: tape.ticks, isFinished: world.state.cars[0].finishTime > 0 };
  });
  return laps.filter((lap) => lap.isFinished).sort((a, b) => b.scorer.score - a.scorer.score)[0];
}
