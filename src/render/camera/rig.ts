import { PerspectiveCamera, Vector3 } from 'three';
import type { Frame } from '../../race/frame.ts';
import type { Point, Rect } from '../../sim/geometry.ts';
import { clamp, length, toDegrees, wrapAngle } from '../../sim/maths.ts';
import { closingShare } from '../kit/smoothing.ts';
import { preferences } from '../preferences.ts';
import type { Shot, Viewpoint } from '../stage.ts';
import { ChaseCamera, type ChaseStyle, DEFAULT_CHASE, SLIDING_CHASE } from './chase.ts';
import { blendFramings, boxRound, createFraming, frameFromAbove, NORTH } from './framing.ts';

export interface ScreenPoint extends Point {
  /** Whether it is in front of the camera and inside its pane. */
  visible: boolean;
}

/** Seconds from one camera to the other. */
const CHANGE_TIME = 0.8;
/** How quickly the camera moves over to another car, in 1/s. */
const GLIDE_RATE = 8;
/** Units; more than the diagonal of the largest ground. */
const SIGHT = 12_000;

const close = createFraming();
const wide = createFraming();
const framing = createFraming();
const seen: Point = { x: 0, y: 0 };
const box: Rect = { x: 0, y: 0, w: 0, h: 0 };
const NOBODY: readonly number[] = [];
const scratch = new Vector3();
const from: ScreenPoint = { x: 0, y: 0, visible: false };
const to: ScreenPoint = { x: 0, y: 0, visible: false };

/** One shot's camera: chase, top view, or on its way between them. It needs no WebGL. */
export class CameraRig implements Viewpoint {
  readonly camera = new PerspectiveCamera();
  /** Its part of the canvas, in CSS pixels. */
  readonly pane: Rect = { x: 0, y: 0, w: 1, h: 1 };
  readonly eye = this.camera.position;
  readonly gaze = new Vector3();
  halfAngle = 0;
  overhead = 0;
  unitsPerPixel = 1;
  /** Units by which haze is pushed back, so that top view is not seen through it. */
  hazeSetback = 0;
  isSettled = false;
  private readonly chase = new ChaseCamera();
  private readonly subject: Point = { x: 0, y: 0 };
  private cutting = true;
  private car = 0;
  /** Units from the followed car to where the camera still looks, after a change of car. */
  private readonly lag: Point = { x: 0, y: 0 };

  constructor(readonly slot = 0) {}

  /** The next frame is taken from where the camera belongs, with no travel. */
  cut(): void {
    this.cutting = true;
    this.isSettled = false;
  }

  follow(frame: Frame, shot: Shot, seconds: number, own?: ChaseStyle): void {
    const style = own ?? (frame.world.vehicles[shot.car].chassis ? SLIDING_CHASE : DEFAULT_CHASE);
    const { chase, pane, lag } = this;
    const pose = frame.poses[shot.car];
    const elapsed = this.cutting ? Infinity : Math.max(0, seconds);
    const travel = preferences.isCalm || shot.framing ? Infinity : elapsed;
    this.cutting = false;
    this.glideTo(shot.car, pose, travel);
    this.subject.x = pose.x;
    this.subject.y = pose.y;

    chase.follow(pose, frame.world.state.cars[shot.car], style, elapsed);
    // The short way round to north is chosen between changes, so that it cannot flip during one.
    if (this.overhead % 1 === 0) chase.yaw = NORTH + wrapAngle(chase.yaw - NORTH);
    const goal = shot.camera === 'top' ? 1 : 0;
    this.overhead = clamp(this.overhead + ((2 * goal - 1) * travel) / CHANGE_TIME, 0, 1);
    this.isSettled =
      this.overhead === goal && (goal === 1 || chase.isSettled) && length(lag.x, lag.y) < 0.01;

    chase.frame(pose, style, pane.w / pane.h, close);
    close.x += lag.x;
    close.y += lag.y;
    seen.x = pose.x + lag.x;
    seen.y = pose.y + lag.y;
    boxRound(seen, frame.poses, shot.partners ?? NOBODY, box);
    frameFromAbove(frame.world.course.track.size, pane, box, wide);
    blendFramings(close, wide, this.overhead, framing);
    if (shot.framing) Object.assign(framing, shot.framing);
    this.place();
  }

  /** Where a ground point is on the canvas, in CSS pixels. */
  project(x: number, y: number, target: ScreenPoint): void {
    const { camera, pane } = this;
    const inFront = scratch.set(x, 0, y).applyMatrix4(camera.matrixWorldInverse).z < 0;
    scratch.applyMatrix4(camera.projectionMatrix);
    target.x = pane.x + ((1 + scratch.x) / 2) * pane.w;
    target.y = pane.y + ((1 - scratch.y) / 2) * pane.h;
    target.visible = inFront && Math.abs(scratch.x) <= 1 && Math.abs(scratch.y) <= 1;
  }

  /** The direction on screen from the car to a ground point, in radians clockwise from up. */
  bearing(x: number, y: number): number {
    const { subject } = this;
    const gap = length(x - subject.x, y - subject.y);
    if (gap === 0) return 0;
    // One unit along the way is in front of the camera even when the point is behind it.
    this.project(subject.x, subject.y, from);
    this.project(subject.x + (x - subject.x) / gap, subject.y + (y - subject.y) / gap, to);
    return Math.atan2(to.x - from.x, from.y - to.y);
  }

  private glideTo(car: number, pose: Point, seconds: number): void {
    const { lag, subject } = this;
    if (car !== this.car) {
      lag.x += subject.x - pose.x;
      lag.y += subject.y - pose.y;
      this.car = car;
    }
    const kept = 1 - closingShare(GLIDE_RATE, seconds);
    lag.x *= kept;
    lag.y *= kept;
  }

  private place(): void {
    const { camera, pane } = this;
    const { x, y, yaw, pitch, distance, spread } = framing;
    const back = distance * Math.cos(pitch);
    const height = distance * Math.sin(pitch);
    camera.position.set(x - Math.cos(yaw) * back, height, y - Math.sin(yaw) * back);
    camera.rotation.set(-pitch, NORTH - yaw, 0, 'YXZ');
    camera.fov = toDegrees(2 * Math.atan(spread));
    camera.aspect = pane.w / pane.h;
    camera.near = height / 5;
    camera.far = 2 * distance + SIGHT;
    camera.updateProjectionMatrix();
    camera.matrixWorld.compose(camera.position, camera.quaternion, camera.scale);
    camera.matrixWorldInverse.copy(camera.matrixWorld).invert();
    // Or the renderer would work both out again.
    camera.matrixWorldAutoUpdate = false;
    this.gaze.set(x, 0, y).sub(this.eye).divideScalar(distance);
    this.halfAngle = Math.atan(spread * length(1, camera.aspect));
    this.unitsPerPixel = (2 * distance * spread) / pane.h;
    this.hazeSetback = 1.1 * distance * this.overhead;
  }
}
