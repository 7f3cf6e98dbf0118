import type { Point, Size } from '../../../sim/geometry.ts';
import { clamp, Direction, wrapAngle } from '../../../sim/maths.ts';
import { isAutopilot, type LabTuning, parameters } from './parameters.ts';
import type { Body, LabWorld, Sample } from './state.ts';

/** Units a step along an axis whose direction is held. */
export const HAND_SPEED = 3;
/** Radians a tick at which the body turns to face its velocity. It has no effect on the motion. */
const TURN_RATE = 0.16;
/** Units of rounding error that do not count as a jump. */
export const SLACK = 1e-3;

const travel = new Direction();

/** From 0 up to, but never at, `span`. */
export function wrap(value: number, span: number): number {
  if (value >= 0 && value < span) return value;
  const wrapped = value - span * Math.floor(value / span);
  return wrapped >= 0 && wrapped < span ? wrapped : 0;
}

/** The one rule of the lab: position += velocity, then velocity += acceleration. */
export function takeStep(
  position: Point,
  velocity: Pick<Sample, 'vx' | 'vy'>,
  tuning: LabTuning,
  size: Size,
): void {
  position.x = wrap(position.x + velocity.vx, size.w);
  position.y = wrap(position.y + velocity.vy, size.h);
  if (!isAutopilot(tuning)) return;
  velocity.vx += tuning.accelerationX;
  velocity.vy += tuning.accelerationY;
}

/** Writes step 0 of an experiment. A slider left at stock leaves that value to the drive's start. */
export function firstSample(origin: Sample, tuning: LabTuning, size: Size, target: Sample): void {
  const { startX, startY, velocityX, velocityY } = tuning;
  target.x = wrap(startX === parameters.startX.default ? origin.x : startX, size.w);
  target.y = wrap(startY === parameters.startY.default ? origin.y : startY, size.h);
  target.vx = (isAutopilot(tuning) && velocityX) || origin.vx;
  target.vy = (isAutopilot(tuning) && velocityY) || origin.vy;
}

export function faceVelocity(body: Body, maxTurn: number = TURN_RATE): void {
  if (body.vx === 0 && body.vy === 0) return;
  travel.x = body.vx;
  travel.y = body.vy;
  const turn = wrapAngle(travel.measure().heading - body.heading);
  body.heading =
    Math.abs(turn) <= maxTurn
      ? travel.heading
      : wrapAngle(body.heading + clamp(turn, -maxTurn, maxTurn));
}

/** Brings the drawn body one tick nearer to its true position, over the edge if the step went so. */
export function glide({ state, course, paths }: LabWorld, index: number): void {
  if (state.glideTicks === 0) return;
  const body = state.cars[index];
  const { at, lag } = body;
  const strideX = lag.x / state.glideTicks;
  const strideY = lag.y / state.glideTicks;
  const unwrappedX = body.x + strideX;
  const unwrappedY = body.y + strideY;
  lag.x -= strideX;
  lag.y -= strideY;
  body.x = wrap(at.x - lag.x, course.track.size.w);
  body.y = wrap(at.y - lag.y, course.track.size.h);
  const hasJumped = Math.abs(body.x - unwrappedX) + Math.abs(body.y - unwrappedY) > SLACK;
  if (hasJumped) paths[index].begin(body);
}
