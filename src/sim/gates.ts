import { passesBeside, segmentEntry } from './geometry.ts';
import { lerp } from './maths.ts';
import type { PathPoint } from './path.ts';
import { DT } from './time.ts';
import type { World } from './world.ts';

const crossing = { x: 0, y: 0 };

/** Advances a car through every gate that its centre entered, in order, along this tick's path. */
export function passGates(world: World, index: number): void {
  const car = world.state.cars[index];
  const { checkpoints } = world.course.track;
  const { points, count } = world.paths[index];
  for (let i = 1; i < count; i++) {
    const from = points[i - 1];
    const to = points[i];
    if (passesBeside(checkpoints[car.checkpoint], from, to)) continue;
    let entry = segmentEntry(checkpoints[car.checkpoint], from, to, 0);
    while (entry >= 0) {
      passGate(world, index, from, to, entry);
      entry = segmentEntry(checkpoints[car.checkpoint], from, to, entry);
    }
  }
}

function passGate(
  world: World,
  index: number,
  from: PathPoint,
  to: PathPoint,
  entry: number,
): void {
  const { state, events } = world;
  const car = state.cars[index];
  const time = (state.tick + lerp(from.share, to.share, entry)) * DT;
  car.gateX = crossing.x = lerp(from.x, to.x, entry);
  car.gateY = crossing.y = lerp(from.y, to.y, entry);
  car.gateHeading = car.heading;
  car.checkpoint = (car.checkpoint + 1) % world.course.track.checkpoints.length;
  events.add('gate', index, crossing, time - car.lapStart);
  if (car.checkpoint > 0) return;

  events.add('lap', index, crossing, time - car.lapStart);
  car.lap++;
  car.lapStart = time;
  if (car.lap !== world.laps) return;

  car.finishTime = time;
  events.add('finish', index, crossing, time);
}
