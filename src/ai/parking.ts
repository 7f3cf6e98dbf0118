import { type Car, HALF_LENGTH, HALF_WIDTH } from '../sim/car.ts';
import { type Command, command } from '../sim/command.ts';
import type { Handling } from '../sim/handling.ts';
import { atan2, clamp, cos, sin, wrapAngle } from '../sim/maths.ts';
import type { CentreLine } from '../sim/road.ts';

/** Units between parked cars, abreast and in file. */
const COLUMN = 2 * HALF_WIDTH + 6;
const ROW = 2 * HALF_LENGTH + 4;
/** Units ahead that a car aims, and more for each unit a second. */
const AIM = 25;
const FORESIGHT = 0.25;
/** Units a second at which it rolls up to its place, for each unit left, and at most. */
const CLOSING = 1.2;
const ROLLING = 80;
/** Seconds in which it means to put its heading and its speed right. */
const RESPONSE = 0.15;

/** Takes a car that has finished a stage to the far end of the run-out, where the first stop first. */
export function park(road: CentreLine, cars: readonly Car[], car: Car, tuning: Handling): Command {
  const { x, y, alongX, alongY, edges } = road.sections[road.sections.length - 1];
  const order = cars.filter(
    ({ finishTime }) => finishTime > 0 && finishTime < car.finishTime,
  ).length;
  const columns = Math.max(1, Math.floor((edges[0] + edges[1] - HALF_WIDTH) / COLUMN));
  const right = ((order % columns) - (columns - 1) / 2) * COLUMN;
  const toEnd = (x - car.x) * alongX + (y - car.y) * alongY;
  const toGo = Math.max(0, toEnd - ROW * (Math.floor(order / columns) + 0.7));
  const aside = (car.y - y) * alongX - (car.x - x) * alongY;
  const forward = car.vx * cos(car.heading) + car.vy * sin(car.heading);
  const swerve = toGo > 0 ? atan2(right - aside, AIM + FORESIGHT * Math.abs(forward)) : 0;
  const turn = wrapAngle(atan2(alongY, alongX) + swerve - car.heading);
  // One that has been spun round turns on the spot first.
  const wanted = Math.min(ROLLING, CLOSING * toGo) * Math.max(0, cos(turn));
  const push = (wanted - forward) / RESPONSE / tuning.engine;
  const steer = clamp(turn / (tuning.steerRate * RESPONSE), -1, 1);
  return command(steer, push, -push / (tuning.brakeRatio + 1e-9));
}
