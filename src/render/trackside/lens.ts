// How a camera pans and zooms to hold its car.

import type { Pose } from '../../sim/car.ts';
import { distance, type Point } from '../../sim/geometry.ts';
import { clamp, length } from '../../sim/maths.ts';
import type { Framing } from '../camera/framing.ts';
import { type Camera, shifted } from './cameras.ts';
import type { Eye } from './sightlines.ts';

/** Units: the height that is aimed at, and from there to the top of the picture at no distance. */
const AIM_HEIGHT = 3.5;
const SPAN = 17;
/** The picture takes in a little more from afar, so that a car still seems to approach. */
const SPAN_GROWTH = 0.05;
const WIDER = {
  helicopter: 2.6,
  crane: 2,
  chase: 1.2,
  lead: 1.1,
  bend: 1.1,
  straight: 1,
  kerb: 1,
};
/** Tangents of half the vertical field of view. */
const [NARROWEST, WIDEST] = [0.06, 0.6];
/** Width over height, below which the picture grows taller instead of narrower. */
const MIN_ASPECT = 1.25;
/** Units that the aim may leave a car for the one that it is fighting. */
const SHARED = 20;
/** Units ahead of its car that the nose camera looks at. */
const NOSE_SIGHT = 60;

export interface Moment {
  seconds: number;
  car: Pose;
  rival?: Point;
  aspect: number;
  /** It does not zoom, but keeps the lens that suits this distance. */
  heldRange?: number;
}

export function frameShot(
  camera: Camera,
  { seconds, car, rival = car, aspect, heldRange }: Moment,
): Framing {
  const eye = camera.eyeAt(seconds, car);
  const stretch = Math.max(1, MIN_ASPECT / aspect);
  if (camera.kind === 'nose')
    return framing(eye, shifted(car, car.heading, NOSE_SIGHT), WIDEST * Math.sqrt(stretch));
  const range = length(distance(eye, car), eye.height);
  const gap = distance(car, rival);
  // A car that passes close by fills the picture, and leaves no room for another.
  const shift = Math.min(gap / 2, SHARED, range / 5);
  const aim = shifted(car, Math.atan2(rival.y - car.y, rival.x - car.x), shift);
  const focus = heldRange ?? range;
  const span = SPAN * WIDER[camera.kind] + SPAN_GROWTH * focus + 0.7 * (heldRange ? SHARED : shift);
  return framing(eye, aim, clamp(span / focus, NARROWEST, WIDEST) * stretch);
}

function framing(eye: Eye, aim: Point, spread: number): Framing {
  const yaw = Math.atan2(aim.y - eye.y, aim.x - eye.x);
  const pitch = Math.atan2(eye.height - AIM_HEIGHT, distance(eye, aim));
  const centre = shifted(eye, yaw, eye.height / Math.tan(pitch));
  return { ...centre, yaw, pitch, distance: eye.height / Math.sin(pitch), spread };
}
