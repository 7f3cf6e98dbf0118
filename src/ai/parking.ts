import { type Car, HALF_LENGTH, HALF_WIDTH } from '../sim/car.ts';
import type { CentreLine } from '../sim/road.ts';
import type { World } from '../sim/world.ts';
import type { Dynamics } from './dynamics/dynamics.ts';
import { Aim, type Motion } from './dynamics/motion.ts';

/** Units between parked cars, abreast and in file. */
const COLUMN = 2 * HALF_WIDTH + 6;
const ROW = 2 * HALF_LENGTH + 4;
/** Units ahead that a car aims, and more for each unit a second. */
const AIM = 25;
const FORESIGHT = 0.25;
/** Units a second at which it rolls up to its place, for each unit left, and at most. */
const CLOSING = 1.2;
const ROLLING = 80;

const aim = new Aim();

/** Sets the controls of a car that has finished a stage, for the far end of the run-out. The first stop first. */
export function park(
  motion: Motion,
  { state: { cars }, course }: World,
  road: CentreLine,
  car: Car,
  dynamics: Dynamics,
): void {
  const { x, y, alongX, alongY, edges } = road.sections[road.sections.length - 1];
  const order = cars.filter(
    ({ finishTime }) => finishTime > 0 && finishTime < car.finishTime,
  ).length;
  const columns = Math.max(1, Math.floor((edges[0] + edges[1] - HALF_WIDTH) / COLUMN));
  const right = ((order % columns) - (columns - 1) / 2) * COLUMN;
  const toEnd = (x - car.x) * alongX + (y - car.y) * alongY;
  const toGo = Math.max(0, toEnd - ROW * (Math.floor(order / columns) + 0.7));
  const aside = (car.y - y) * alongX - (car.x - x) * alongY;
  motion.copy(car);
  motion.surface = course.surfaces.under(car);
  const ahead = AIM + dynamics.turningRadius + FORESIGHT * motion.speed;
  const across = toGo > 0 ? right - aside : 0;
  aim.x = car.x + alongX * ahead - alongY * across;
  aim.y = car.y + alongY * ahead + alongX * across;
  aim.speed = Math.min(ROLLING, CLOSING * toGo);
  aim.sightFrom(motion);
  dynamics.steer(motion, aim);
  dynamics.press(motion, aim);
}
