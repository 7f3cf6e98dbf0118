import { DriftScorer } from '../../src/games/grip/rules/drift/scorer.ts';
import { wayOf } from '../../src/games/grip/rules/drift/way.ts';
import { speedOf } from '../../src/sim/car.ts';
import { command } from '../../src/sim/command.ts';
import { wrapAngle } from '../../src/sim/maths.ts';
import { riggingOf } from '../../src/sim/two-axle/rigging.ts';
import { clearanceAt } from '../../src/sim/walls.ts';
import { tick } from '../../src/sim/world.ts';

/** A driver on keys who follows the way on the throttle, so that the Drift car slides in each bend. */
export function createDrifter({ pace = 0.8, ahead = 0.35 } = {}) {
  let [leg, mark] = [0, 0];
  return (world, index = 0) => {
    const car = world.state.cars[index];
    const { course } = world;
    const way = wayOf(course);
    const passed = car.lap * course.track.checkpoints.length + car.checkpoint;
    if (world.state.tick === 0 || passed !== leg) [leg, mark] = [passed, 0];
    const gapTo = (at) => Math.hypot(way.markAt(leg, at).x - car.x, way.markAt(leg, at).y - car.y);
    while (mark < way.marksOf(leg).length && gapTo(mark + 1) <= gapTo(mark)) mark++;
    const speed = speedOf(car);
    const target = awayFromWalls(
      course,
      way.markAt(leg, mark + Math.round(3 + (ahead * speed) / 8)),
    );
    const travel = speed > 30 ? Math.atan2(car.vy, car.vx) : car.heading;
    const error = wrapAngle(Math.atan2(target.y - car.y, target.x - car.x) - travel);
    const rigging = riggingOf(world.vehicles[index].chassis, world.tunings[index]);
    let limit = Infinity;
    for (let on = 0; on < 50; on += 2) {
      const { grip } = rigging.footingOn(course.surfaces.under(way.markAt(leg, mark + on)));
      const radius = 64 / Math.abs(way.turnBetween(leg, mark + on - 4, mark + on + 4, 1));
      limit = Math.min(limit, pace * Math.sqrt(grip * (radius + 12 * on)));
    }
    const steer = Math.abs(error) > 0.06 ? Math.sign(error) : 0;
    return command(steer, Number(speed < 1.1 * limit), Number(speed > 1.25 * limit));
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
