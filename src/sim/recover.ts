import { type Car, HALF_LENGTH, type Pose } from './car.ts';
import { type Command, RECOVER } from './command.ts';
import type { Course } from './course.ts';
import { cos } from './maths.ts';
import { settle } from './push-out.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { World } from './world.ts';

export const HOLD_TICKS = TICKS_PER_SECOND;

/** Units; too short to carry the car across a wall. */
const MAX_NUDGE = HALF_LENGTH - 1;

/** Each car's last heading. It may recover to one place every second, and the route is slow to ask. */
const lastHeadings = new WeakMap<Car, { course: Course; place: string; heading: number }>();

/** Starts or continues a recovery. True while it holds the car, which then takes no command. */
export function holdForRecovery(world: World, index: number, command: Command): boolean {
  const car = world.state.cars[index];
  if (car.heldTicks > 0) car.heldTicks--;
  if (car.heldTicks === 0 && command & RECOVER) {
    const { x, y, heading } = recoveryPose(car, world.course);
    car.x = x;
    car.y = y;
    car.heading = heading;
    car.vx = car.vy = car.slip = car.scrapeTicks = 0;
    car.yawRate = car.steer = car.loadShift = car.slide = car.stumbleTicks = 0;
    car.tow = car.nextTow = 0;
    car.grip = 1;
    car.heldTicks = HOLD_TICKS;
    world.paths[index].begin(car);
    world.events.add('recover', index, car, 0);
  }
  return car.heldTicks > 0;
}

function recoveryPose(car: Car, course: Course): Pose {
  const passed = { x: car.gateX, y: car.gateY, heading: car.gateHeading };
  const turned = { ...passed, heading: headingFromGate(car, course) };
  // A start that points the right way is kept as its maker drew it.
  const atStart = car.lap === 0 && car.checkpoint === 0;
  const keepsHeading = atStart && cos(turned.heading - passed.heading) > 0;
  const choices = keepsHeading ? [passed] : [turned, passed];
  return choices.find((pose) => settle(course.walls, pose, MAX_NUDGE)) ?? car;
}

function headingFromGate(car: Car, course: Course): number {
  const { checkpoint, gateX: x, gateY: y } = car;
  const place = `${checkpoint} ${x} ${y}`;
  let last = lastHeadings.get(car);
  if (last?.course !== course || last.place !== place) {
    last = { course, place, heading: course.route.headingTo(checkpoint, { x, y }) };
    lastHeadings.set(car, last);
  }
  return last.heading;
}
